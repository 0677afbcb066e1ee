import { useEffect, useMemo, useState } from 'react';
import type { Connection } from '../live/topic-cache.ts';
import { useTopic } from '../live/use-topic.ts';
import { useSession } from '../session/session.ts';
import { surveyFleet, type Survey } from './fleet-survey.ts';

const TICK_MS = 5000;

export interface LiveFleet {
  connection: Connection;
  /** Absent until the server has answered. */
  survey?: Survey;
}

/** The business's screens, kept current for as long as the component is mounted. */
export function useFleet(): LiveFleet {
  const { connection, snapshot: fleet } = useTopic('fleet');
  const { snapshot: feeds } = useTopic('feeds');
  const now = useTickingNow();
  const survey = useMemo(
    () => fleet && feeds && surveyFleet(fleet, feeds, now, connection === 'online'),
    [fleet, feeds, now, connection],
  );
  return { connection, survey };
}

/** The server's time. Takeovers expire between minutes, so `useNow` is too coarse. */
function useTickingNow(): number {
  const { clockOffsetMs } = useSession();
  const [deviceNow, setDeviceNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setDeviceNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return deviceNow + clockOffsetMs;
}
