import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import type { Failure } from '#client/drawing/reports.ts';
import { t } from '#client/ui/language/t.ts';
import { WHOLE, type Rectangle } from '#shared/core/rectangle.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { Layout, Shown, Zone } from '#shared/layouts/layout.ts';
import { layoutOn } from '#shared/screens/layout-on.ts';
import { playedZone } from '#shared/reports/plays/played-zone.ts';
import { KIOSK_BROWSERS } from '#shared/screens/limits.ts';
import { orientationOf } from '#shared/screens/orientation.ts';
import type { ScreenReport, ZoneReport } from '#shared/screens/report.ts';
import type { SurveyedScreen } from '#shared/screens/survey.ts';
import { takeoverIdOn } from '#shared/screens/takeover-receipts.ts';
import { shapeOf, type WallShape } from '#shared/walls/geometry.ts';

/** With neither an item nor a sign, it shows the brand. */
export interface ZoneView {
  zone: Zone;
  item?: FeedItem;
  sign?: Shown | 'unknown';
}

export type View =
  | { kind: 'zones'; words: string; zones: ZoneView[]; hasStrip: boolean }
  | { kind: 'item'; words: string; item: FeedItem }
  | { kind: 'takeover' | 'dark' | 'nothing' | 'kiosk' | 'pickup' | 'unknown'; words: string };

/** What a screen last said that it was showing. */
export function viewOf(screen: SurveyedScreen, { takeovers, now }: LiveSurvey): View {
  const { report, layout } = screen;
  if (!report) return { kind: 'unknown', words: t('No report yet') };
  const isPlaying = ['item', 'nothing', 'pickup'].includes(report.showing);
  if (isPlaying && report.zones) {
    return layout && hasZonesOf(layout, report.zones)
      ? viewOfZones(screen, layout)
      : { kind: 'unknown', words: t('An earlier layout') };
  }
  switch (report.showing) {
    case 'dark':
      return { kind: 'dark', words: t('Dark until the shop opens') };
    case 'nothing':
      return { kind: 'nothing', words: t('Nothing to play') };
    case 'ordering':
      return { kind: 'kiosk', words: t('A customer is ordering') };
    case 'welcome':
      return { kind: 'kiosk', words: t('The welcome screen') };
    case 'pickup':
      return { kind: 'pickup', words: t('Order numbers') };
    case 'unsupported':
      return {
        kind: 'unknown',
        words: t('A kiosk needs {browsers} or newer', { browsers: KIOSK_BROWSERS }),
      };
    case 'takeover': {
      const shownId = takeoverIdOn(screen, takeovers, now);
      const shown = takeovers.find(({ id }) => id === shownId);
      return {
        kind: 'takeover',
        words: shown
          ? t('Urgent message: {title}', { title: shown.title })
          : t('An urgent message'),
      };
    }
    case 'item': {
      const { item } = screen;
      return item
        ? { kind: 'item', words: item.content.title, item }
        : { kind: 'unknown', words: t('An item that has been removed') };
    }
  }
}

/** False for a screen that has not heard of a change yet. */
function hasZonesOf(layout: Layout, reported: ZoneReport[]): boolean {
  const due = layout.zones.filter(({ feedId }) => feedId);
  return due.length === reported.length && due.every(({ id }, place) => id === reported[place]?.id);
}

/** The whole wall that a panel is in, and its own part of that. */
export function wallOf(screen: SurveyedScreen): { shape: WallShape; panel: Rectangle } | undefined {
  if (!screen.wall) return undefined;
  const shape = shapeOf(screen.wall, orientationOf(screen) === 'portrait' ? 9 / 16 : 16 / 9);
  return { shape, panel: shape.panels[screen.wall.index] ?? WHOLE };
}

function viewOfZones(screen: SurveyedScreen, layout: Layout): View {
  const { role, report, zoneItems } = screen;
  const [drawn, seen] = [layoutOn(role, layout), wallOf(screen)?.panel ?? WHOLE];
  const own = drawn.zones.filter(({ id }) => playedZone(drawn, id, seen));
  const zones = own.map((zone): ZoneView => {
    const isShowing = report?.zones?.some(({ id, itemId }) => id === zone.id && itemId);
    return { zone, item: zoneItems?.[zone.id], sign: isShowing ? 'unknown' : zone.shows };
  });
  const titles = zones.flatMap(({ zone: { shows }, item }) =>
    shows
      ? t(shows === 'pickup' ? 'Order numbers' : 'Called numbers')
      : (item?.content.title ?? []),
  );
  const words = titles.join(' · ') || t('Nothing to play');
  return { kind: 'zones', words, zones, hasStrip: layout.strip !== null };
}

export function deliveryInWords(screen: SurveyedScreen): string {
  const { delivery, revision, hadAll } = screen;
  if (delivery === 'live') return t('Up to date');
  if (delivery === 'downloading') return t('Downloading');
  if (delivery === 'waiting') return t('Waiting for the latest edit');
  if (revision === null) return t('Not received');
  return t(hadAll ? 'Has the latest edit' : 'Missing the latest edit');
}

const FAILURES: Record<Failure, (values: { title: string }) => string> = {
  'media-missing': (values) =>
    t('“{title}” was skipped: its file has not been downloaded.', values),
  'media-unreadable': (values) =>
    t('“{title}” has a file that this screen could not read.', values),
  'too-slow': (values) => t('“{title}” took too long to appear.', values),
  stalled: (values) => t('“{title}” stopped in the middle of playing.', values),
  'no-picture': (values) => t('“{title}” played with no picture.', values),
  'autoplay-refused': (values) => t('“{title}” was not allowed to start by this browser.', values),
  'page-unavailable': (values) => t('“{title}” was skipped: its page would not load.', values),
  'slide-crashed': (values) => t('“{title}” could not be drawn.', values),
};

/** A screen on another build may send no cause, or one that we do not know. Its English then serves. */
export function errorInWords({ message, cause }: NonNullable<ScreenReport['lastError']>): string {
  const known = Object.entries(FAILURES).find(([code]) => code === cause?.code);
  return cause && known ? known[1](cause) : message;
}
