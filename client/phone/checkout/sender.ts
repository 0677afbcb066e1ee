import { nanoid } from 'nanoid';
import { msg, type Message } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { PlacedOrder } from '#shared/phone-orders/replies.ts';
import { ANSWER_MS, ask } from '../ask.ts';
import { attemptAt, type Attempt, type Outgoing } from './pending.ts';

/** For a write that began just in time, and for clocks that differ a little. */
const MARGIN_MS = 3000;
/** The server ties a shorter key to the phone's address, which changes as it leaves the Wi-Fi. */
const KEY_LENGTH = 32;
/** The server finds an order that is this late if it has it, and never places it. */
const LONG_AGO = 0;

const NOT_PLACED = msg('Your order did not reach the shop. Please send it again.');

export interface SenderDependencies {
  shopId: string;
  serverNow: () => number;
  locale: string;
  onPlaced: (order: PlacedOrder, sent: Outgoing) => void;
  /** It is certain that there is no order. */
  onFailed: (reason: Message) => void;
}

export interface Sender {
  /** Does nothing while an order is pending. */
  send: (order: Outgoing) => Promise<void>;
  /** Sends the pending order again, as it was. */
  resend: () => Promise<void>;
  /** Asks what became of the pending order, and places nothing. */
  lookUp: () => Promise<void>;
}

/** All of its state is in storage, so that a reload or another tab carries on where it stopped. */
export function createSender(dependencies: SenderDependencies): Sender {
  const { shopId, serverNow, locale, onPlaced, onFailed } = dependencies;
  const stored = attemptAt(shopId);

  /** Resolves to the refusal, if there was one and no tab has sent another copy since. */
  async function post(attempt: Attempt, placeBy: number): Promise<Refusal | undefined> {
    const answer = await ask<PlacedOrder>(shopId, 'orders', {
      body: { ...attempt.body, locale, placeBy: new Date(placeBy).toISOString() },
      headers: { 'Idempotency-Key': attempt.key, 'Accept-Language': locale },
      isReply: ({ statusUrl }) => typeof statusUrl === 'string',
    });
    const latest = stored.read();
    if (!answer || latest?.key !== attempt.key) return undefined;
    // Its order is so old that it has been erased, and the key can place no other.
    if (answer instanceof Refusal && answer.code === 'key-reused') {
      stored.write(undefined);
      return undefined;
    }
    if (answer instanceof Refusal) return latest.placeBy === attempt.placeBy ? answer : undefined;
    // In this order, so that there is no moment with a full cart and nothing pending.
    onPlaced(answer, attempt);
    stored.write(undefined);
    return undefined;
  }

  async function deliver(earlier: Attempt): Promise<void> {
    const placeBy = serverNow() + ANSWER_MS;
    const attempt = { ...earlier, placeBy };
    stored.write(attempt);
    const refusal = await post(attempt, placeBy);
    if (!refusal) return;
    // An earlier copy may still be on its way, so its doubt remains.
    stored.write(earlier);
    if (earlier.placeBy === undefined) onFailed(refusal.reason);
  }

  return {
    async send(order) {
      const last = stored.read();
      if (last?.placeBy !== undefined) return;
      // The same order keeps its key, in case a stalled database stored it after all.
      const isSame = last && JSON.stringify(last.body) === JSON.stringify(order.body);
      await deliver({ ...order, key: isSame ? last.key : nanoid(KEY_LENGTH) });
    },

    async resend() {
      const pending = stored.read();
      if (pending?.placeBy !== undefined) await deliver(pending);
    },

    async lookUp() {
      const pending = stored.read();
      if (pending?.placeBy === undefined) return;
      // Until then, an order that is not there may still be on its way.
      const isFinal = serverNow() > pending.placeBy + MARGIN_MS;
      const refusal = await post(pending, LONG_AGO);
      if (!refusal || !isFinal || refusal.code === 'too-many-requests') return;
      stored.write({ ...pending, placeBy: undefined });
      onFailed(refusal.code === 'order-expired' ? NOT_PLACED : refusal.reason);
    },
  };
}
