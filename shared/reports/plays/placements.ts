import type { Hours } from '../../screens/opening-hours.ts';
import type { Shop } from '../../screens/shop.ts';
import { clip, type Span } from './spans.ts';

/** What held from the end of the entry before, or from the beginning, until an instant. */
export type Former<Facts> = Facts & { until: number };

export interface ShopWithPast extends Shop {
  isRemoved: boolean;
  /** Oldest first. */
  formerHours: Former<Hours>[];
}

export interface ScreenWithPast {
  shopId: string;
  /** Oldest first. */
  formerShops?: Former<{ shopId: string }>[];
}

/** A stretch of time in which a screen stayed in one shop, and that shop's hours stayed the same. */
export interface Placement {
  span: Span;
  shop: ShopWithPast;
  hours: Hours;
}

/** Covers all time once, even if the clocks of two servers put entries out of order. */
function timeline<Facts>(former: Former<Facts>[], present: Facts): [Span, Facts][] {
  let from = -Infinity;
  return [...former, { ...present, until: Infinity }].map((facts) => {
    const span: Span = [from, Math.max(from, facts.until)];
    from = span[1];
    return [span, facts];
  });
}

/** Oldest first, and with no gaps. */
export function placementsOf(
  screen: ScreenWithPast,
  shops: Map<string, ShopWithPast>,
): Placement[] {
  return timeline(screen.formerShops ?? [], { shopId: screen.shopId }).flatMap(
    ([stay, { shopId }]) => {
      const shop = shops.get(shopId);
      if (!shop) return [];
      return timeline<Hours>(shop.formerHours, shop).flatMap(([held, hours]) =>
        clip([held], stay).map((span) => ({ span, shop, hours })),
      );
    },
  );
}
