import { useState } from 'react';
import { useSession } from '#client/data/session/session.ts';
import { createDeviceClock, type Clock } from '#client/stage/playback/clock.ts';

/** For a preview, which plays by the server's time as a screen does. */
export function useServerClock(): Clock {
  const { clockOffsetMs } = useSession();
  const [clock] = useState(() => {
    const device = createDeviceClock();
    return { ...device, now: () => device.now() + clockOffsetMs };
  });
  return clock;
}
