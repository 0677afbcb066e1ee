import { followTopic } from '#client/data/follow.ts';
import type { PickupBoard } from '#shared/orders/order.ts';
import { connectDisplay } from './display.ts';
import type { Surroundings } from './workload.ts';

/** Gives the numbers that a pickup screen shows as ready. */
export function openPickup(surroundings: Surroundings, screenToken: string): () => number[] {
  let ready: PickupBoard['ready'] = [];
  const { socket } = connectDisplay(surroundings, { screenToken }, () => {});
  followTopic(socket, 'pickup', {}, (board: PickupBoard) => (ready = board.ready));
  return () => ready;
}
