import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { Area } from '#client/drawing/area.tsx';
import { BrandCard } from '#client/drawing/brand-card.tsx';
import { BrandGround } from '#client/drawing/brand-ground.tsx';
import type { PlayerReports } from '#client/drawing/reports.ts';
import { anchorAt, type Anchor } from '#shared/feed/anchor.ts';
import type { Shown, Zone } from '#shared/layouts/layout.ts';
import type { Programme } from '#shared/programme/programme.ts';
import { bySize, isQuietMoment } from '#shared/programme/video-turns.ts';
import { ErrorBoundary } from '../error-boundary.tsx';
import type { MediaSources } from '../media-sources.ts';
import type { Clock } from '../playback/clock.ts';
import { Shaped } from '../shaping/shaped.tsx';
import { FeedZone } from './feed-zone.tsx';

export interface PlayedFeed {
  id: string;
  programme: Programme;
  /** Without one, as in a preview, it starts at its first item when the zones appear. */
  anchor?: Anchor;
}

interface ZonesProps extends PlayerReports {
  zones: readonly Zone[];
  /** A zone whose feed is not here shows the brand. Keep the list the same until a feed changes. */
  feeds: readonly PlayedFeed[];
  clock: Clock;
  sources?: MediaSources;
  /** Draws a zone that shows numbers in place of a feed. */
  drawShown?: (shows: Shown) => ReactNode;
}

/** Plays a layout's zones, filling its parent, which needs a height. Reports name their zone. */
export function Zones(props: ZonesProps): ReactElement {
  const { zones, feeds, clock, sources, drawShown, onBetweenItems, onFailed, onShown } = props;
  const [start] = useState(() => anchorAt(clock.now()));
  const timelines = useMemo(
    () =>
      bySize(zones)
        .map((zone) => {
          const feed = feeds.find(({ id }) => id === zone.feedId);
          return feed && { zone, programme: feed.programme, anchor: feed.anchor ?? start };
        })
        .filter((timeline) => timeline !== undefined),
    [zones, feeds, start],
  );

  function onBoundary(): void {
    if (onBetweenItems && isQuietMoment(timelines, clock.now())) onBetweenItems();
  }

  function draw(zone: Zone): ReactNode {
    const place = timelines.findIndex((timeline) => timeline.zone === zone);
    const timeline = timelines[place];
    if (!timeline) return (zone.shows && drawShown?.(zone.shows)) || <BrandCard />;
    return (
      <FeedZone
        key={zone.feedId}
        zoneId={zone.id}
        {...{ timeline, timelines, place, clock, sources, onFailed, onShown }}
        onBetweenItems={onBoundary}
      />
    );
  }

  return (
    <div style={{ position: 'relative', height: '100%' }}>
      <BrandGround />
      {zones.map((zone) => (
        <Area key={zone.id} {...zone}>
          <div data-zone={zone.id} style={{ height: '100%' }}>
            {/* A newer build may be the cure for a crash. */}
            <ErrorBoundary fallback={<BrandCard />} onError={onBetweenItems}>
              <Shaped>{draw(zone)}</Shaped>
            </ErrorBoundary>
          </div>
        </Area>
      ))}
    </div>
  );
}
