import { useEffect, useEffectEvent, useState } from 'react';
import { explain } from '#client/data/http.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { PATTERN_MINUTES } from '#shared/walls/limits.ts';
import type { NewPattern, WallScreen } from '#shared/walls/wall.ts';
import { createPatternSender } from './pattern-sender.ts';

/** Long enough for the list of screens to tell of a pattern that has been accepted. */
const SETTLING_MS = 2000;

interface ShownPattern {
  /** Why it could not be sent. */
  error?: string;
  /** Someone else has replaced or ended it on some of the TVs. */
  isDisplaced: boolean;
  showAgain: () => void;
}

/** Keeps this pattern on the TVs until the page is left. */
export function usePattern(
  pattern: NewPattern | undefined,
  displays: WallScreen[],
  onEnded: () => void,
): ShownPattern {
  /** Of the last request. */
  const [outcome, setOutcome] = useState<{ failure?: unknown }>();
  const [sender] = useState(() => createPatternSender((failure) => setOutcome({ failure })));
  const ended = useEffectEvent(onEnded);
  const json = pattern && JSON.stringify(pattern);
  const [tries, setTries] = useState(0);
  const [isSettled, setSettled] = useState(false);

  useEffect(() => {
    if (!outcome || outcome.failure) return undefined;
    const timer = setTimeout(setSettled, SETTLING_MS, true);
    return () => {
      clearTimeout(timer);
      setSettled(false);
    };
  }, [outcome]);

  useEffect(() => {
    sender.show(json ? (JSON.parse(json) as NewPattern) : undefined);
    if (!json) return undefined;
    // By the date, since a locked phone's timers stand still.
    const endsAt = Date.now() + PATTERN_MINUTES * MINUTE_MS;
    const timer = setInterval(() => Date.now() >= endsAt && ended(), 1000);
    return () => {
      clearInterval(timer);
      setSettled(false);
    };
  }, [sender, json, tries]);

  useEffect(() => {
    function abandon(): void {
      sender.abandon();
      ended();
    }
    addEventListener('pagehide', abandon);
    return () => {
      removeEventListener('pagehide', abandon);
      sender.show(undefined);
    };
  }, [sender]);

  const lacksIt = ({ id, patternId }: WallScreen): boolean =>
    Boolean(pattern?.screenIds.includes(id)) && patternId !== sender.patternId;
  return {
    error: outcome?.failure ? explain(outcome.failure) : undefined,
    isDisplaced: isSettled && displays.some(lacksIt),
    showAgain: () => setTries(tries + 1),
  };
}
