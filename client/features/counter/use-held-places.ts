import { useEffect, useState, type RefObject } from 'react';
import { flushSync } from 'react-dom';

/** Longer than it takes to aim at a button and press it. */
const HOLD_MS = 1500;
const PAUSE_MS = 1000;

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

/** Any card that `rearrange` puts in a new place ignores presses for a moment. */
function pauseShifted(list: HTMLElement | null, rearrange: () => void): void {
  const cards = (): Element[] => [...(list?.querySelectorAll('article') ?? [])];
  const before = new Map(cards().map((card) => [card, placeOf(card)]));
  flushSync(rearrange);
  for (const card of cards()) {
    if (before.get(card) === placeOf(card)) continue;
    card.setAttribute('data-settling', '');
    setTimeout(() => card.removeAttribute('data-settling'), PAUSE_MS);
  }
}

function placeOf(card: Element): string {
  const { left, top } = card.getBoundingClientRect();
  return `${Math.round(left)} ${Math.round(top)}`;
}
