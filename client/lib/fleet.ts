import { useEffect, useMemo, useState } from 'react';
import { io } from 'socket.io-client';
import { useStore } from 'zustand';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { surveyFleet, type Survey } from './fleet-survey.ts';
import { createFleetStore, type FleetConnection } from './fleet-store.ts';
import { useSession } from './session.ts';
import { keepConnected } from './socket.ts';

const TICK_MS = 5000;

export interface LiveFleet {
  connection: FleetConnection;
  /** Absent until the server has answered. */
  survey?: Survey;
}

/** The business's screens, kept current for as long as the component is mounted. */
export function useFleet(): LiveFleet {
  const [{ socket, store }] = useState(() => {
    const socket = io(EDITOR_NAMESPACE, {
      transports: ['websocket'],
      autoConnect: false,
      forceNew: true,
    });
    return { socket, store: createFleetStore(socket) };
  });
  useEffect(() => keepConnected(socket.connect()), [socket]);

  const { connection, fleet, feeds } = useStore(store);
  const now = useTickingNow();
  const survey = useMemo(
    () => fleet && feeds && surveyFleet(fleet, feeds, now),
    [fleet, feeds, now],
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
