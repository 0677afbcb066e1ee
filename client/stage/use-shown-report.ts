import { useEffect, useEffectEvent, useRef } from 'react';
import { playsToEnd } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { PlayerReports } from '#client/drawing/reports.ts';

interface ShownReport {
  gainPicture: (item: FeedItem) => void;
  /** The item is on the stage, but with only its words or a still to show. */
  losePicture: (item: FeedItem) => void;
}

/** Reports each turn's picture once. `settled` is the wanted item, if it is already on the stage. */
export function useShownReport(
  settled: FeedItem | undefined,
  turn: number,
  onShown: PlayerReports['onShown'],
): ShownReport {
  const reportedTurn = useRef<number>(undefined);
  const failedId = useRef<string>(undefined);

  function gainPicture(item: FeedItem): void {
    failedId.current = undefined;
    if (reportedTurn.current !== turn) onShown?.(item);
    reportedTurn.current = turn;
  }

  function losePicture(item?: FeedItem): void {
    failedId.current = item?.id;
    if (reportedTurn.current !== undefined) onShown?.(undefined);
    reportedTurn.current = undefined;
  }

  // A still picture that was there before its turn has no new frame to announce it.
  const onTurn = useEffectEvent(() => {
    const isStill = settled && !playsToEnd(settled.content);
    if (isStill && settled.id !== failedId.current) gainPicture(settled);
  });
  useEffect(() => onTurn(), [turn, settled?.id]);

  const onUnmount = useEffectEvent(() => losePicture());
  useEffect(() => () => onUnmount(), []);

  return { gainPicture, losePicture };
}
