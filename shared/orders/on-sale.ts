import type { Offer } from '../catalogue/offer.ts';
import type { OptionSet } from '../catalogue/option-set.ts';
import type { Menu, Product } from '../catalogue/product.ts';
import type { Tax } from '../catalogue/tax.ts';
import type { Currency } from '../core/money.ts';
import type { Schedule } from '../schedule/schedule.ts';
import { windowFrom, type TimeWindow } from '../schedule/windows.ts';
import { setsOf } from './unit-price.ts';

/** All that prices a cart, besides its own lines. */
export interface Terms {
  currency: Currency;
  optionSets?: readonly OptionSet[];
  /** Only those that are running. */
  offers?: readonly Offer[];
  tax?: Tax;
}

/** What can be bought at one instant, and on which terms. */
export interface OnSale extends Terms {
  products: readonly Product[];
}

/** An offer, or a group's hours. */
type Timed = Schedule & { expiresAt?: string };

const windowOf = (timed: Timed, timeZone = 'UTC', now: number): TimeWindow | undefined =>
  windowFrom({ content: timed, expiresAt: timed.expiresAt }, timeZone, now);

export const isRunning = (timed: Timed, timeZone: string | undefined, now: number): boolean =>
  (windowOf(timed, timeZone, now)?.start ?? Infinity) <= now;

export const cannotBeMet = ({ min, choices }: OptionSet): boolean =>
  choices.filter(({ soldOut }) => !soldOut).length < min;

/**
 * The menu with only the offers that are running and the products that are within their hours. A
 * product that needs a choice which cannot be had is sold out.
 */
export function onSaleAt(menu: Menu, now: number): Menu {
  const { groupHours = {}, optionSets, timeZone } = menu;
  const closed = Object.entries(groupHours)
    .filter(([, hours]) => !isRunning(hours, timeZone, now))
    .map(([groupId]) => groupId);
  const unmet = optionSets?.filter(cannotBeMet);
  const products = menu.products
    .filter(({ groupId }) => !closed.includes(groupId))
    .map((each) => (setsOf(each, unmet).length > 0 ? { ...each, soldOut: true } : each));
  const offers = menu.offers?.filter((offer) => isRunning(offer, timeZone, now));
  return { ...menu, products, offers };
}

/** The next instant at which `onSaleAt` may give something else, or `Infinity`. */
export function nextSaleChange(menu: Menu, now: number): number {
  const edges = [...(menu.offers ?? []), ...Object.values(menu.groupHours ?? {})].map((timed) => {
    const { start, end } = windowOf(timed, menu.timeZone, now) ?? { start: now, end: Infinity };
    return start > now ? start : end;
  });
  return Math.min(...edges);
}
