import { useEffect, useEffectEvent, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import { isOpen, type Order } from '#shared/orders/order.ts';

/** Longer than it takes to aim at a button and press it. */
const HOLD_MS = 1500;
const PAUSE_MS = 1000;
/** Staff who never stop pressing must still see a new order. */
const LONGEST_WAIT_MS = 3000;

/**
 * The value by which to lay out the cards in `list`. It follows `latest` only after a moment with
 * no press, so that a press finds the card that it was aimed at.
 */
export function useHeldPlaces<Value>(latest: Value, list: RefObject<HTMLElement | null>): Value {
  const [held, setHeld] = useState(latest);
  // Later changes wait for the next round, or a busy shop's cards would never move.
  const [next, setNext] = useState(latest);
  if (next === held && latest !== held) setNext(latest);

  useEffect(() => {
    if (next === held) return undefined;
    let timer: number | undefined;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => pauseShifted(list.current, () => setHeld(next)), HOLD_MS);
    }
    wait();
    addEventListener('pointerdown', wait);
    return () => {
      clearTimeout(timer);
      removeEventListener('pointerdown', wait);
    };
  }, [next, held, list]);

  return held;
}

/**
 * The `held` orders, and after them those that have come since. A new order joins at once if that
 * moves no card that is in sight.
 */
export function useWithArrivals(
  held: Order[],
  latest: Order[],
  list: RefObject<HTMLElement | null>,
): Order[] {
  const [early, setEarly] = useState<Order[]>([]);
  const isAhead = (order: Order): boolean => has(latest, order) && !has(held, order);
  const shown = [...held, ...early.filter(isAhead)];

  const showArrivals = useEffectEvent((orders: Order[], mayShift: boolean): void => {
    const arrivals = orders.filter((each) => isOpen(each) && isAhead(each) && !has(shown, each));
    if (arrivals.length === 0) return;
    const inSight = cardsIn(list.current).filter(isInSight);
    const before = inSight.map(placeOf).join();
    pauseShifted(list.current, () => {
      // Only laying it out tells what it would move. Nothing is painted before it is taken back.
      flushSync(() => setEarly([...early.filter(isAhead), ...arrivals]));
      if (!mayShift && inSight.map(placeOf).join() !== before) setEarly(early);
    });
  });

  useEffect(() => {
    // React cannot draw at once from within an effect.
    queueMicrotask(() => showArrivals(latest, false));
    // Later changes must not put this off, so it is never cleared.
    setTimeout(() => showArrivals(latest, true), LONGEST_WAIT_MS);
  }, [latest]);

  return shown;
}

const has = (orders: Order[], { id }: Order): boolean => orders.some((each) => each.id === id);

const cardsIn = (list: HTMLElement | null): Element[] => [
  ...(list?.querySelectorAll('article') ?? []),
];

/** Any card that `rearrange` puts in a new place ignores presses for a moment. */
function pauseShifted(list: HTMLElement | null, rearrange: () => void): void {
  const before = new Map(cardsIn(list).map((card) => [card, placeOf(card)]));
  flushSync(rearrange);
  for (const card of cardsIn(list)) {
    if (before.get(card) !== placeOf(card)) pausePresses(card, PAUSE_MS);
  }
}

function isInSight(card: Element): boolean {
  const { top, bottom } = card.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function placeOf(card: Element): string {
  const { left, top } = card.getBoundingClientRect();
  return `${Math.round(left)} ${Math.round(top)}`;
}
