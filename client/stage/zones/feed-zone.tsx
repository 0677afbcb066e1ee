import { useCallback, useContext, useState, type ReactElement } from 'react';
import { BrandCard } from '#client/drawing/brand-card.tsx';
import type { Failure, PlayerReports } from '#client/drawing/reports.ts';
import { SourcesContext } from '#client/drawing/sources.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { Timeline } from '#shared/programme/video-turns.ts';
import type { MediaSources } from '../media-sources.ts';
import type { Clock } from '../playback/clock.ts';
import type { Playing } from '../playback/playback.ts';
import { Player } from '../player.tsx';
import styles from './feed-zone.module.css';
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

/** One zone's feed, or the brand while it has nothing on air or a failure has left it with no picture. */
export function FeedZone(props: FeedZoneProps): ReactElement {
  const { zoneId, timeline, timelines, place, onFailed, onShown, ...player } = props;
  const { programme, anchor } = timeline;
  const revise = useCallback(
    (playing: Playing) => takeTurns(timelines, place, playing),
    [timelines, place],
  );
  // An item that fails behind another's picture leaves that one up.
  const [hasPicture, setHasPicture] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
  const isFailing = hasFailed && !hasPicture;

  function failed(item: FeedItem, failure: Failure): void {
    setHasFailed(true);
    onFailed?.(item, failure, zoneId);
  }

  function shown(item?: FeedItem, _zoneId?: string, isStill?: boolean): void {
    setHasPicture(item !== undefined);
    if (item) setHasFailed(false);
    onShown?.(item, zoneId, isStill);
  }

  return (
    <div className={styles.zone}>
      <SourcesContext value={{ ...useContext(SourcesContext), timeZone: programme.timeZone }}>
        <Player
          bare
          {...{ programme, anchor, revise, ...player }}
          empty={!isFailing && <BrandCard />}
          onFailed={failed}
          onShown={shown}
        />
        {/* The player goes on trying underneath. */}
        {isFailing && <BrandCard />}
      </SourcesContext>
    </div>
  );
}
