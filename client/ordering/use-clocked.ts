import { useEffect, useState } from 'react';
import type { Clock } from '#client/stage/playback/clock.ts';
import { LONGEST_TIMER_MS } from '#client/stage/playback/playback.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { nextSaleChange, onSaleAt } from '#shared/orders/on-sale.ts';
import { isOpen, nextOpeningEdge, type Hours } from '#shared/screens/opening-hours.ts';

function useRedrawAt(edge: number, now: number): void {
  const [, redraw] = useState(0);
  // A correction of the clock draws the whole screen again, and so sets this afresh.
  useEffect(() => {
    const timer = setTimeout(
      () => redraw((count) => count + 1),
      Math.min(edge - now + 1, LONGEST_TIMER_MS),
    );
    return () => clearTimeout(timer);
  });
}

export function useIsClosed(hours: Hours | undefined, clock: Clock): boolean {
  const now = clock.now();
  useRedrawAt(hours ? nextOpeningEdge(hours, now) : Infinity, now);
  return hours !== undefined && !isOpen(hours, now);
}

/** What is `listed`, with the offers and hours of this moment. The same object until they change. */
export function useOnSale(
  menu: Menu | undefined,
  clock: Pick<Clock, 'now'>,
  listed: (menu: Menu) => Menu,
): Menu | undefined {
  const now = clock.now();
  const edge = menu ? nextSaleChange(menu, now) : Infinity;
  useRedrawAt(edge, now);
  const [kept, keep] = useState<{ menu?: Menu; edge: number; onSale?: Menu }>({ edge });
  if (kept.menu === menu && kept.edge === edge) return kept.onSale;
  const onSale = menu && onSaleAt(listed(menu), now);
  keep({ menu, edge, onSale });
  return onSale;
}
