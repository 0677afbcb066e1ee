import { useCallback, useContext, useState, type ReactElement } from 'react';
import { BrandCard } from '#client/drawing/brand-card.tsx';
import type { Failure, PlayerReports } from '#client/drawing/reports.ts';
import { SourcesContext } from '#client/drawing/sources.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { itemsOnAir } from '#shared/programme/programme.ts';
import type { Timeline } from '#shared/programme/video-turns.ts';
import type { MediaSources } from '../media-sources.ts';
import type { Clock } from '../playback/clock.ts';
import type { Playing } from '../playback/playback.ts';
import { Player } from '../player.tsx';
import { takeTurns } from './take-turns.ts';

interface FeedZoneProps extends PlayerReports {
  zoneId: string;
  timeline: Timeline;
  /** Every zone's, largest first, among which its own is at `place`. */
  timelines: readonly Timeline[];
  place: number;
  clock: Clock;
  sources?: MediaSources;
}

/** One zone's feed, or the brand while it has nothing on air or all of that fails. */
export function FeedZone(props: FeedZoneProps): ReactElement {
  const { zoneId, timeline, timelines, place, onFailed, onShown, ...player } = props;
  const { programme, anchor } = timeline;
  const revise = useCallback(
    (playing: Playing) => takeTurns(timelines, place, playing),
    [timelines, place],
  );
  /** The items that have failed since one last had a picture. */
  const [failedIds, setFailedIds] = useState<readonly string[]>([]);
  const onAir = failedIds.length > 0 ? itemsOnAir(programme, player.clock.now()) : [];
  const isFailing = onAir.length > 0 && onAir.every(({ id }) => failedIds.includes(id));

  function failed(item: FeedItem, failure: Failure): void {
    setFailedIds((ids) => (ids.includes(item.id) ? ids : [...ids, item.id]));
    onFailed?.(item, failure, zoneId);
  }

  function shown(item?: FeedItem, _zoneId?: string, isStill?: boolean): void {
    if (item) setFailedIds((ids) => (ids.length > 0 ? [] : ids));
    onShown?.(item, zoneId, isStill);
  }

  return (
    <SourcesContext value={{ ...useContext(SourcesContext), timeZone: programme.timeZone }}>
      <Player
        bare
        {...{ programme, anchor, revise, ...player }}
        empty={<BrandCard />}
        onFailed={failed}
        onShown={shown}
      />
      {/* The player goes on trying underneath. */}
      {isFailing && <BrandCard />}
    </SourcesContext>
  );
}
