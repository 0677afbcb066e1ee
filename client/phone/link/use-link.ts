import { useEffect, useState, useSyncExternalStore } from 'react';
import { lazyCode, useWanted } from '#client/data/lazy-code.ts';
import { useHasLasted } from '#client/data/use-has-lasted.ts';
import type { Link } from './socket.ts';

/** A phone's connection drops all the time, and is mostly back before anyone need know. */
const GRACE_MS = 3000;

const socketCode = lazyCode('socket', () => import('./socket.ts'));

function hearNetwork(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['online', 'offline']) addEventListener(type, listener, listening);
  return () => listening.abort();
}

/** The live connection. Its code is fetched once the page has been drawn. */
export function useLink(isWanted: boolean): { link?: Link; isOffline: boolean } {
  const code = useWanted(socketCode, isWanted);
  const [{ link, isLost = false }, setState] = useState<{ link?: Link; isLost?: boolean }>({});
  const hasNetwork = useSyncExternalStore(hearNetwork, () => navigator.onLine);
  const hasLasted = useHasLasted(isLost, GRACE_MS);

  useEffect(() => (isWanted ? code?.openLink(setState) : undefined), [code, isWanted]);

  // On the shop's own Wi-Fi a browser may think itself offline, and still reach the server.
  const isOffline = link ? isLost && (hasLasted || !hasNetwork) : !hasNetwork;
  return { link, isOffline };
}
