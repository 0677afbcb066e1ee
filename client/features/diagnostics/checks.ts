import { Database, FolderOpen, Radio, type LucideIcon } from 'lucide-react';
import { io, type Socket } from 'socket.io-client';
import { api } from '#client/data/http.ts';
import { TRANSPORTS } from '#client/data/socket.ts';
import { Refusal } from '#shared/core/refusal.ts';
import {
  CONNECTION_TEST_NAMESPACE,
  type EventsFromTester,
  type EventsToTester,
  type ProbedStore,
} from '#shared/protocol/connection-test.ts';

const SOCKET_TIMEOUT_MS = 8000;

export interface Check {
  name: string;
  description: string;
  icon: LucideIcon;
  /** The milliseconds that it took, or a thrown `Refusal`. */
  run: () => Promise<number>;
}

export const CHECKS: Check[] = [
  {
    name: 'Database',
    description: 'The server writes a record, reads it back and removes it.',
    icon: Database,
    run: () => probe('database'),
  },
  {
    name: 'File store',
    description: 'The server stores a small file, reads it back and removes it.',
    icon: FolderOpen,
    run: () => probe('file-store'),
  },
  {
    name: 'Live updates',
    description: 'This browser opens a socket, as a display does, and times one round trip.',
    icon: Radio,
    run: timeSocket,
  },
];

async function probe(store: ProbedStore): Promise<number> {
  return (await api(`POST /api/connection-test/${store}`)).milliseconds;
}

async function timeSocket(): Promise<number> {
  const socket: Socket<EventsToTester, EventsFromTester> = io(CONNECTION_TEST_NAMESPACE, {
    ...TRANSPORTS,
    reconnection: false,
    forceNew: true,
    timeout: SOCKET_TIMEOUT_MS,
  });
  try {
    await new Promise<void>((resolve, reject) => {
      socket.once('connect', resolve).once('connect_error', reject).once('disconnect', reject);
    });
    const startedAt = performance.now();
    await socket.timeout(SOCKET_TIMEOUT_MS).emitWithAck('round-trip', {});
    return performance.now() - startedAt;
  } catch {
    throw new Refusal('network-request-failed');
  } finally {
    socket.disconnect();
  }
}
