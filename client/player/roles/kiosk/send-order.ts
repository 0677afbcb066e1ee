import { refusalIn } from '#client/data/http.ts';
import { OrderInDoubt, type Attempt, type Doubt, type Receipt } from '#client/ordering/shop.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal, type RefusalCode } from '#shared/core/refusal.ts';
import { orderOf, type Cart } from '#shared/orders/cart.ts';
import type { Order } from '#shared/orders/order.ts';
import type { NewOrder } from '#shared/orders/price-order.ts';
import { ignore } from '../../guards.ts';

/** How long the kiosk waits. The server refuses a copy that the network delivers any later. */
const ANSWER_MS = 8000;
/** For a write that began just in time, and for clocks that differ a little. */
const MARGIN_MS = 2000;

/** The server gives these only after looking the key up, so they prove that nothing was placed. */
const AFTER_LOOKING: RefusalCode[] = [
  'price-changed',
  'sold-out',
  'product-not-found',
  'shop-closed',
  'invalid-choice',
  'outside-hours',
  'needs-notice',
];

const PAY = msg('Please pay at the counter.');
const PAY_BY_WEIGHT = msg('Please pay at the counter. The final price depends on the weight.');

/** Where, and as which kiosk, orders are sent. */
export interface OrderApi {
  url: string;
  token: string;
  /** By the server's clock. */
  now: () => number;
}

/** A proxy or a Wi-Fi portal may have answered in the server's place. */
function receiptIn(reply: unknown): Receipt | undefined {
  const order = reply as Order | null | undefined;
  if (typeof order?.number !== 'number') return undefined;
  return { order, note: order.isEstimate ? PAY_BY_WEIGHT : PAY };
}

/** Nothing, if the answer does not say whether the order was placed. */
async function post(
  api: OrderApi,
  key: string,
  order: NewOrder,
  placeBy: number,
): Promise<Receipt | Refusal | undefined> {
  const signal = AbortSignal.timeout(ANSWER_MS);
  const send = (clockErrorMs: number): Promise<Response> =>
    fetch(api.url, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${api.token}`,
        'Content-Type': 'application/json',
        'Idempotency-Key': key,
      },
      body: JSON.stringify({ ...order, placeBy: new Date(placeBy + clockErrorMs).toISOString() }),
      signal,
    });

  let response = await send(0);
  let reply: unknown = await response.json();
  // Called late while the kiosk is still waiting: its clock is behind, and every tap would fail.
  if (refusalIn(reply).code === 'order-expired') {
    response = await send(Date.parse(response.headers.get('Date') ?? '') - api.now());
    reply = await response.json();
  }
  if (response.ok) return receiptIn(reply);
  const refusal = refusalIn(reply);
  return refusal.status < 500 ? refusal : undefined;
}

async function lookUp(api: OrderApi, key: string, placeBy: number): Promise<Receipt | Doubt> {
  // Until then, an order that is not there may still be on its way.
  const isFinal = api.now() > placeBy + MARGIN_MS;
  const response = await fetch(`${api.url}/lookup?key=${key}`, {
    headers: { Authorization: `Bearer ${api.token}` },
    signal: AbortSignal.timeout(ANSWER_MS),
  });
  const { order } = (await response.json()) as { order?: unknown };
  return receiptIn(order) ?? (order === null && isFinal ? 'not-placed' : 'unknown');
}

/**
 * Never resends after a silence. Rejects with a `Refusal` only if it is certain that there is no
 * order, else with `OrderInDoubt`.
 */
export async function sendOrder(
  api: OrderApi,
  lines: Cart,
  { key, terms, name, isInDoubt }: Attempt,
): Promise<Receipt> {
  const placeBy = api.now() + ANSWER_MS;
  const answer = await post(api, key, orderOf(lines, terms, name), placeBy).catch(ignore);
  if (answer instanceof Refusal) {
    // A look-up would confirm an order that is not this cart.
    if (answer.code === 'key-reused') throw new OrderInDoubt();
    if (!isInDoubt || AFTER_LOOKING.includes(answer.code)) throw answer;
  } else if (answer) return answer;
  throw new OrderInDoubt(() => lookUp(api, key, placeBy).catch(() => 'unknown'));
}
