import type { CartSummary } from '#client/ordering/shop.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { CustomerOrder } from '#shared/phone-orders/replies.ts';
import { ask } from '../ask.ts';
import { storedByShop } from '../stored.ts';

/** By the id of a product or a choice. An order has only first names, and its page has no menu. */
export type SecondNames = Record<string, OptionSet['translations']>;

export interface KnownOrder extends Pick<CustomerOrder, 'number' | 'day' | 'status'> {
  secret: string;
  names?: SecondNames;
}

const MOST_KNOWN = 10;

/** The orders that this phone has placed or opened, oldest first. */
export const knownOrdersAt = storedByShop<KnownOrder[]>('orders', (orders) =>
  orders.every(({ secret, day }) => typeof secret === 'string' && Date.parse(day) > 0),
);

export function secondNamesIn({ lines, onSale }: CartSummary): SecondNames {
  const chosen = lines.flatMap(({ choiceIds = [] }) => choiceIds);
  const choices = (onSale.optionSets ?? []).flatMap((set) => set.choices);
  const named = [
    ...lines.map(({ product }) => product),
    ...choices.filter(({ id }) => chosen.includes(id)),
  ];
  return Object.fromEntries(named.map(({ id, translations }) => [id, translations]));
}

export function rememberOrder(secret: string, order: CustomerOrder, names?: SecondNames): void {
  const { shopId, number, day, status } = order;
  const known = knownOrdersAt(shopId).read() ?? [];
  const before = known.find((each) => each.secret === secret);
  const entry = { secret, number, day, status, names: names ?? before?.names };
  const orders = before ? known.map((each) => (each === before ? entry : each)) : [...known, entry];
  knownOrdersAt(shopId).write(orders.slice(-MOST_KNOWN));
}

export const isOrder = ({ number }: Partial<CustomerOrder>): boolean => typeof number === 'number';

/** Null if there is no such order, which is then forgotten. Nothing if that could not be learnt. */
export async function fetchOrder(
  shopId: string,
  secret: string,
): Promise<CustomerOrder | null | undefined> {
  const answer = await ask<CustomerOrder>(shopId, 'status', { body: { secret }, isReply: isOrder });
  if (!(answer instanceof Refusal)) return answer;
  if (answer.code === 'too-many-requests') return undefined;
  const known = knownOrdersAt(shopId);
  known.write(known.read()?.filter((each) => each.secret !== secret));
  return null;
}
