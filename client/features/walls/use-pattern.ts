import { useEffect, useEffectEvent, useState } from 'react';
import { explain } from '#client/data/http.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { PATTERN_MINUTES } from '#shared/walls/limits.ts';
import type { NewPattern } from '#shared/walls/wall.ts';
import { createPatternSender } from './pattern-sender.ts';

/** Keeps this pattern on the TVs until the page is left. Returns why it could not be sent. */
export function usePattern(
  pattern: NewPattern | undefined,
  onEnded: () => void,
): string | undefined {
  const [failure, setFailure] = useState<unknown>();
  const [sender] = useState(() => createPatternSender(setFailure));
  const ended = useEffectEvent(onEnded);
  const json = pattern && JSON.stringify(pattern);

  useEffect(() => {
    sender.show(json ? (JSON.parse(json) as NewPattern) : undefined);
    if (!json) return undefined;
    // By the date, since a locked phone's timers stand still.
    const endsAt = Date.now() + PATTERN_MINUTES * MINUTE_MS;
    const timer = setInterval(() => Date.now() >= endsAt && ended(), 1000);
    return () => clearInterval(timer);
  }, [sender, json]);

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

  return failure ? explain(failure) : undefined;
}
