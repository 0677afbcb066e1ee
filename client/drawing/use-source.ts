import { useContext, useEffect, useEffectEvent, useState } from 'react';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { SourceCopy } from '#shared/sources/entries.ts';
import { SourcesContext } from './sources.ts';

/** The clock may be corrected at any time, so no wait is longer than this. */
const LONGEST_WAIT_MS = 5000;

export interface SourceNow {
  copy?: SourceCopy;
  /** The start of this minute, by the server's clock. */
  now: number;
  timeZone: string;
}

/** Draws the slide again on each minute. Its copy is to it what a photo is to an announcement. */
export function useSource(sourceId: string, onFrame?: () => void, canDraw = true): SourceNow {
  const { copies, timeZone, now: readClock } = useContext(SourcesContext);
  const readMinute = (): number => Math.floor(readClock() / MINUTE_MS) * MINUTE_MS;
  const [now, setNow] = useState(readMinute);

  const tick = useEffectEvent(() => {
    setNow(readMinute());
    return Math.min(MINUTE_MS - (readClock() % MINUTE_MS), LONGEST_WAIT_MS);
  });
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const turn = (): void => void (timer = setTimeout(turn, Math.ceil(tick())));
    turn();
    return () => clearTimeout(timer);
  }, []);

  const copy = copies?.[sourceId];
  const isReady = canDraw && copy !== undefined;
  const reportFrame = useEffectEvent(() => onFrame?.());
  useEffect(() => {
    if (isReady) reportFrame();
  }, [isReady]);

  return { copy, now, timeZone };
}
