import { useContext, useLayoutEffect, useMemo, useReducer } from 'react';
import type { Menu } from '#shared/catalogue/product.ts';
import { nextSaleChange } from '#shared/orders/on-sale.ts';
import { SourcesContext } from './sources.ts';

/** The server's clock can be corrected at any time, which no timer would hear of. */
const LOOK_EVERY_MS = 1000;

/**
 * The menu, with its zone as the server's offsets, and an instant at which the same is on sale as
 * now. Both stay as they are until an offer or a group's hours begin or end.
 */
export function useSaleTime(sent: Menu): { menu: Menu; at: number } {
  const { now } = useContext(SourcesContext);
  const [changes, change] = useReducer((count: number) => count + 1, 0);
  const time = useMemo(
    () => ({ menu: { ...sent, timeZone: sent.zoneOffsets ?? sent.timeZone }, at: now(), changes }),
    [sent, now, changes],
  );

  useLayoutEffect(() => {
    const until = nextSaleChange(time.menu, time.at);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function look(): void {
      const instant = now();
      const isPutBack = instant < time.at && nextSaleChange(time.menu, instant) <= time.at;
      if (instant >= until || isPutBack) change();
      else timer = setTimeout(look, Math.min(Math.ceil(until - instant), LOOK_EVERY_MS));
    }
    look();
    return () => clearTimeout(timer);
  }, [time, now]);

  return time;
}
