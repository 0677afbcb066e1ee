import { useEffect, useState } from 'react';
import type { Feed } from '#shared/feed/feed.ts';
import { nextEdge } from '#shared/schedule/on-air.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import { useSession } from './session/session.ts';

/** The server's time, renewed on each minute (or step) and whenever an item goes on or off air. */
export function useNow(feed?: Pick<Feed, 'items' | 'timeZone'>, stepMs = MINUTE_MS): number {
  const { serverNow, clockOffsetMs } = useSession();
  const [deviceNow, setDeviceNow] = useState(Date.now);
  const now = deviceNow + clockOffsetMs;
  const nextStep = (Math.floor(now / stepMs) + 1) * stepMs;
  const edge = feed ? nextEdge(feed.items, feed.timeZone, now) : Infinity;
  const due = Math.min(edge, nextStep);

  useEffect(() => {
    const renew = (): void => setDeviceNow(Date.now());
    const timer = setTimeout(renew, Math.max(Math.min(due - serverNow(), MINUTE_MS), 1));
    // A sleeping phone's timers stand still.
    document.addEventListener('visibilitychange', renew);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', renew);
    };
  }, [due, now, serverNow]);

  return now;
}
