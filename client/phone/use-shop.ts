import { useCallback, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { createRetry } from '#client/data/retry.ts';
import type { Link } from './link/socket.ts';
import { useLink } from './link/use-link.ts';
import { fetchStart, type Start } from './start.ts';
import type { Visit } from './visit.ts';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 15_000;

function withNews(known: Start, news: Start): Start {
  if (news.problem === 'unreachable') return known.shop ? known : news;
  if (news.problem === 'off')
    return { ...known, ...news, shop: known.shop && { ...known.shop, phoneOrders: null } };
  // A slow reply may have been overtaken by the socket.
  const isStale = news.menu && known.menu && news.menu.revision < known.menu.revision;
  return { ...known, ...news, ...(isStale && { menu: known.menu }), problem: undefined };
}

/**
 * The shop and its menu, kept current. A status page follows no menu, and its order's secret gets it
 * the shop even while phone orders are off.
 */
export function useShop(
  shopId: string,
  first: Start,
  secret?: string,
): Start & { visit: Visit; link?: Link } {
  const [known, setKnown] = useState(first);
  const { shop, problem, clockOffsetMs = 0 } = known;
  const isStatus = secret !== undefined;
  const { link, isOffline } = useLink(shop !== undefined || isStatus);
  const hear = useCallback((news: Start) => setKnown((before) => withNews(before, news)), []);
  const refresh = useCallback(() => fetchStart(shopId).then(hear), [shopId, hear]);
  // A wrong secret would be refused, so it is given only when it is needed.
  const proof = shop?.phoneOrders ? undefined : secret;
  const needsMenu = !isStatus && Boolean(shop?.phoneOrders);

  useEffect(
    () => link?.follow('shop', { shopId, secret: proof }, (shop) => hear({ shop })),
    [link, shopId, proof, hear],
  );
  useEffect(
    () => (needsMenu ? link?.follow('menu', { shopId }, (menu) => hear({ menu })) : undefined),
    [link, shopId, needsMenu, hear],
  );

  const lacksMenu = needsMenu && !known.menu;
  useEffect(() => {
    if (lacksMenu) void refresh();
  }, [lacksMenu, refresh]);

  useEffect(() => {
    if (problem !== 'unreachable') return undefined;
    let isWanted = true;
    const again = (): Promise<unknown> => refresh().then(() => isWanted && retry.later());
    const retry = createRetry(again, FIRST_RETRY_MS, LONGEST_RETRY_MS);
    retry.later();
    return () => {
      isWanted = false;
      retry.cancel();
    };
  }, [problem, refresh]);

  // After a sleep, a socket can seem to be connected for most of a minute.
  useEffect(() => {
    if (isStatus) return undefined;
    const catchUp = (): void => void (document.hidden || refresh());
    const listening = new AbortController();
    addEventListener('online', catchUp, listening);
    document.addEventListener('visibilitychange', catchUp, listening);
    return () => listening.abort();
  }, [isStatus, refresh]);

  const serverNow = useCallback(() => Date.now() + clockOffsetMs, [clockOffsetMs]);
  const visit = useMemo(
    () => ({ shopId, serverNow, isOffline, refresh }),
    [shopId, serverNow, isOffline, refresh],
  );
  // A long menu takes a slow phone a while to draw again, and taps must not wait for that.
  const menu = useDeferredValue(known.menu);
  return { ...known, menu, visit, link };
}
