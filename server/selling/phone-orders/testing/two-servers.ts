import { afterAll, beforeAll } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { NOON_ZONE } from '#server/testing/noon-zone.ts';
import { addShop } from '#server/testing/screens.ts';
import { newDatabaseUri, startServer } from '#server/testing/server.ts';
import { addProduct, phoneAt, turnOnPhoneOrders } from '#server/testing/shop.ts';
import { DAY_MS, localDateAt } from '#shared/schedule/zone.ts';

export const dayIn = (days) => localDateAt(Date.now() + days * DAY_MS, NOON_ZONE);

export const outcomeOf = ({ body }) => body.error?.code ?? 'placed';

/** How many replies had each outcome. */
export function countOutcomes(replies) {
  const counts = {};
  for (const outcome of replies.map(outcomeOf)) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

/** As phones and kiosks do, since a server that is starved of time answers 503. */
async function untilAnswered(sender, lines, options) {
  const reply = await sender.order(lines, options);
  return reply.status === 503 ? untilAnswered(sender, lines, options) : reply;
}

/** Two servers on one database, with a business. The fields are filled before the first test. */
export function sharedPair() {
  const pair = {
    /** A new shop with phone orders on, as `phoneAt` gives it. */
    openShop: async (settings = {}, fields = {}) => {
      const { id: shopId } = await addShop(pair.owner, fields);
      const set = (changes) => turnOnPhoneOrders(pair.owner, { shopId, ...changes });
      await set(settings);
      const phone = phoneAt(pair.a.url, shopId);
      const burst = (length, fieldsOf?) => pair.burst(phone, length, fieldsOf);
      const stored = async () =>
        (await pair.owner.ok('GET', `/api/orders?shopId=${shopId}&limit=500`)).orders;
      return { ...phone, set, burst, stored };
    },
    /** Orders from a phone or a kiosk, all at once, to the two servers in turn. */
    burst: (sender, length, fieldsOf = (_index) => ({})) =>
      Promise.all(
        Array.from({ length }, (_, index) =>
          untilAnswered(sender, pair.lines, {
            url: (index % 2 ? pair.b : pair.a).url,
            key: crypto.randomUUID(),
            ...fieldsOf(index),
          }),
        ),
      ),
    move: (order, from, status) =>
      pair.owner.request('PATCH', `/api/orders/${order.id}`, { from, status }),
  };
  beforeAll(async () => {
    const settings = {
      MONGODB_URI: newDatabaseUri(),
      PUBLIC_URL: 'http://shop.test',
      TRUST_PROXY: '1',
    };
    [pair.a, pair.b] = await Promise.all([startServer(settings), startServer(settings)]);
    pair.owner = await signUp(pair.a.url, { timeZone: NOON_ZONE });
    pair.lines = [{ productId: (await addProduct(pair.owner)).id, quantity: 2 }];
  });
  afterAll(() => Promise.all([pair.a.close(), pair.b.close()]));
  return pair;
}
