import { refusalIn } from '#client/lib/http.ts';
import { OrderInDoubt, type Attempt } from '#client/ordering/shop.ts';
import { Refusal, type RefusalCode } from '#shared/protocol/refusal.ts';
import { orderOf, type CartLine } from '#shared/shop/cart.ts';
import type { Order } from '#shared/shop/order.ts';
import { ignore } from '../within.ts';

const ANSWER_MS = 6000;
const PAUSES_MS = [0, 500, 1500];

/** The server prices an order only after looking its key up, so these prove that none was placed. */
const FROM_PRICING: RefusalCode[] = ['price-changed', 'sold-out', 'product-not-found'];

export interface Till {
  url: string;
  token: string;
}

/** Nothing, if the answer does not say whether the order was placed. */
async function post(till: Till, key: string, body: string): Promise<Order | Refusal | undefined> {
  const response = await fetch(till.url, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${till.token}`,
      'Content-Type': 'application/json',
      'Idempotency-Key': key,
    },
    body,
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  const reply = (await response.json()) as Partial<Order> | null;
  if (response.ok) return typeof reply?.number === 'number' ? (reply as Order) : undefined;
  const refusal = refusalIn(reply);
  return refusal.status < 500 ? refusal : undefined;
}

/** Rejects with a `Refusal` only if it is certain that there is no order, else with `OrderInDoubt`. */
export async function sendOrder(
  till: Till,
  lines: readonly CartLine[],
  attempt: Attempt,
): Promise<Order> {
  const body = JSON.stringify(orderOf(lines, attempt.currency));
  let { isInDoubt } = attempt;
  for (const pauseMs of PAUSES_MS) {
    if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
    const answer = await post(till, attempt.key, body).catch(ignore);
    if (answer instanceof Refusal) {
      if (answer.code === 'key-reused') break;
      if (!isInDoubt || FROM_PRICING.includes(answer.code)) throw answer;
    } else if (answer) return answer;
    isInDoubt = true;
  }
  throw new OrderInDoubt();
}
