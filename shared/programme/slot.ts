import { durationOf } from '../content/content.ts';
import type { ItemContent } from '../feed/feed.ts';
import { TRANSITION_MS } from '../feed/limits.ts';

/** One showing of one item. */
export interface Slot {
  itemId: string;
  /** When the transition into it starts. */
  startedAt: number;
  /** False when nothing was on before it, so that there is no transition to wait for. */
  hasTransition: boolean;
  /** Counts slots, which tells a repeat of an item from the showing before. */
  turn: number;
  /** Set once the item's media has ended or failed. */
  endsAt?: number;
}

/** When the transition is over and the item's own time begins. */
export function countdownStartOf(slot: Slot): number {
  return slot.startedAt + (slot.hasTransition ? TRANSITION_MS : 0);
}

/** When the transition to the next slot starts. */
export function slotEnd(slot: Slot, content: ItemContent): number {
  return slot.endsAt ?? countdownStartOf(slot) + durationOf(content);
}
