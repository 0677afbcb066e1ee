import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../session/session.ts';
import { useEditorStore } from '../use-editor-store.ts';
import { surveyFleet, type Survey } from './fleet-survey.ts';
import { createFleetStore, type FleetConnection } from './fleet-store.ts';

const TICK_MS = 5000;

export interface LiveFleet {
  connection: FleetConnection;
  /** Absent until the server has answered. */
  survey?: Survey;
}

/** The business's screens, kept current for as long as the component is mounted. */
export function useFleet(): LiveFleet {
  const store = useEditorStore(createFleetStore);
  const { connection, fleet, feeds } = useStore(store);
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
