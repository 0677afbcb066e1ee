import type { Failure, PlayerReports } from '#client/drawing/reports.ts';
import type { SoundReport } from '#client/drawing/sound.ts';
import { sourceOf } from '#client/stage/media-sources.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { PlayedZone } from '#shared/reports/plays/batch.ts';
import { MAX_ERROR_LENGTH, MAX_TAKEOVERS } from '#shared/screens/limits.ts';
import { REPORT_GAP_MS } from '#shared/screens/pace.ts';
import type { ScreenReport } from '#shared/screens/report.ts';
import type { UrgentMessage } from '#shared/screens/takeover.ts';
import type { Device } from '../device.ts';
import { ask } from '../link/link.ts';
import { createPlayLog, type PlayLog } from '../play-log/play-log.ts';
import type { BatchQueue } from '../play-log/queue.ts';
import type { Session, View } from '../session.ts';
import { filesOf } from '../storage/media-library.ts';
import type { Mode } from './mode.ts';

export interface StatusReporter {
  /** After any change. Plays are logged from when the screen's id is known. */
  observe: (mode: Mode['kind'], screenId?: string) => void;
  shown: NonNullable<PlayerReports['onShown']>;
  /** What is on the screen whenever no item is. */
  reportInstead: (showing: ScreenReport['showing']) => void;
  reportSound: SoundReport;
  reportChime: (chime: ScreenReport['chime']) => void;
  /** Nothing that plays beneath a cover is logged. */
  reportCover: (isCovered: boolean) => void;
  failed: (item: FeedItem, failure: Failure) => void;
  flush: () => Promise<unknown>;
  /** Stops, and gives the plays that were not uploaded. */
  end: () => BatchQueue | undefined;
}

/** Tells the server what the screen really does: now, in reports, and over time, in the play log. */
export function createStatusReporter(
  { socket, getView }: Session,
  { clock, updater }: Device,
  getTakeovers: () => UrgentMessage[],
): StatusReporter {
  let log: PlayLog | undefined;
  let mode: Mode['kind'] = 'feed';
  /** By zone. With no layout there is one, which has no id. */
  const onScreen = new Map<string | undefined, [FeedItem, isNoPlay?: boolean, PlayedZone?]>();
  let isCovered = false;
  let instead: ScreenReport['showing'] = 'nothing';
  let lastError: ScreenReport['lastError'] = null;
  let isSoundRefused = false;
  let chime: ScreenReport['chime'];

  const itemIdIn = (zoneId?: string): string | null => onScreen.get(zoneId)?.[0].id ?? null;

  function readReport(): ScreenReport {
    const ofFeed = onScreen.size > 0 ? 'item' : instead;
    const { layout, feeds, sources } = getView();
    const zones = layout?.zones
      .filter(({ feedId }) => feedId)
      .map(({ id, feedId }) => ({
        id,
        ...feedAndDownloads(
          feeds.filter((feed) => feed.id === feedId),
          sources,
        ),
        itemId: itemIdIn(id),
      }));
    return {
      ...feedAndDownloads(feeds, sources),
      // Of the window as the device has it, before any rotation.
      width: Math.round(innerWidth * devicePixelRatio),
      height: Math.round(innerHeight * devicePixelRatio),
      showing: mode === 'feed' ? ofFeed : mode,
      itemId: itemIdIn(zones?.[0]?.id),
      zones,
      takeovers: getTakeovers()
        .slice(0, MAX_TAKEOVERS)
        .map(({ id, expiresAt }) => ({ id, expiresAt })),
      build: updater.buildName,
      lastError,
      isSoundRefused: isSoundRefused || undefined,
      chime,
    };
  }

  const reporter = createReporter(readReport, (report) => {
    if (socket.connected) socket.emit('report', report);
  });
  socket.on('connect', reporter.restart);
  window.addEventListener('resize', reporter.update);
  const stopFollowingClock = clock.onCorrection((byMs) => log?.shift(byMs));

  function logItem(zoneId?: string): void {
    const [item, isNoPlay, zone] = onScreen.get(zoneId) ?? [];
    const played = item && !isNoPlay && !isCovered ? { ...item.content, id: item.id } : undefined;
    log?.show(played, zoneId, zone);
  }

  const shown: StatusReporter['shown'] = (item, zoneId, isNoPlay, zone) => {
    if (item && mode === 'feed') onScreen.set(zoneId, [item, isNoPlay, zone]);
    else onScreen.delete(zoneId);
    logItem(zoneId);
    reporter.update();
  };

  return {
    shown,
    reportInstead(showing) {
      instead = showing;
      reporter.update();
    },
    reportSound(isRefused) {
      isSoundRefused = isRefused;
      reporter.update();
    },
    reportChime(next) {
      chime = next;
      reporter.update();
    },
    reportCover(next) {
      isCovered = next;
      for (const zoneId of onScreen.keys()) logItem(zoneId);
    },
    observe(nextMode, screenId) {
      if (screenId && !log) {
        log = createPlayLog({
          screenId,
          now: clock.now,
          send: (batch) => ask(socket, 'log-plays', batch),
        });
        for (const zoneId of onScreen.keys()) logItem(zoneId);
      }
      mode = nextMode;
      if (mode !== 'feed') for (const zoneId of onScreen.keys()) shown(undefined, zoneId);
      reporter.update();
    },
    failed({ content }, failure) {
      const at = new Date(clock.now()).toISOString();
      const cause = { code: failure, title: cutTo(MAX_ERROR_LENGTH, content.title) };
      lastError = { message: describeFailure(content.title, failure), at, cause };
      reporter.update();
    },
    flush: async () => log?.flush(),
    end() {
      stopFollowingClock();
      window.removeEventListener('resize', reporter.update);
      return log?.stop();
    },
  };
}

/** Sends each different report, at once after a quiet second and otherwise when the second is up. */
export function createReporter(
  read: () => ScreenReport,
  send: (report: ScreenReport) => void,
): Record<'update' | 'restart', () => void> {
  let lastSent: string | undefined;
  let isPausing = false;

  function update(): void {
    if (isPausing) return;
    const report = read();
    const json = JSON.stringify(report);
    if (json === lastSent) return;
    lastSent = json;
    send(report);
    isPausing = true;
    setTimeout(() => {
      isPausing = false;
      update();
    }, REPORT_GAP_MS);
  }

  return {
    update,
    // For a new connection, which has been told nothing.
    restart() {
      lastSent = undefined;
      update();
    },
  };
}

const FAILURE_WORDS: Record<Failure, string> = {
  'media-missing': 'was skipped: its file has not been downloaded.',
  'media-unreadable': 'has a file that this screen could not read.',
  'too-slow': 'took too long to appear.',
  stalled: 'stopped in the middle of playing.',
  'no-picture': 'played with no picture.',
  'autoplay-refused': 'was not allowed to start by this browser.',
  'page-unavailable': 'was skipped: its page would not load.',
  'slide-crashed': 'could not be drawn.',
};

/** A long title gives way, so that the cause is always there. */
export function describeFailure(title: string, failure: Failure): string {
  const words = FAILURE_WORDS[failure];
  const room = MAX_ERROR_LENGTH - `“” ${words}`.length;
  return `“${cutTo(room, title)}” ${words}`;
}

function cutTo(room: number, text: string): string {
  return text.length > room ? `${text.slice(0, room - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/**
 * The first feed, and the files of all. They are counted from the feeds themselves, so a count can
 * never be another revision's.
 */
export function feedAndDownloads(
  feeds: View['feeds'],
  sources: View['sources'],
): Pick<ScreenReport, 'feed' | 'downloads'> {
  const [feed] = feeds;
  // Chromium 63 has no `flatMap`.
  const all = ([] as FeedItem[]).concat(...feeds.map(({ items }) => items));
  const urls = [...new Set(filesOf(all).map(({ url }) => url))];
  const countOf = (status: string): number =>
    urls.filter((url) => sourceOf(url, sources).status === status).length;
  const [held, streamed, total] = [countOf('stored'), countOf('streamed'), urls.length];
  return {
    feed: feed ? { id: feed.id, revision: feed.revision } : null,
    // A streaming screen counts as up to date, which it is not while other files are on their way.
    downloads: { held, total, isStreaming: streamed > 0 && held + streamed === total },
  };
}
