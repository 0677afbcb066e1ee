import { afterEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { connectionFor, createTopicCache } from '#client/data/live/topic-cache.ts';
import { createOutbox } from '#client/data/outbox.ts';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { sharedServer } from '#server/testing/server.ts';
import { addProduct, firstShop } from '#server/testing/shop.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { groupOrderEdit, moveEdit, productEdit, shopPriceEdit, soldOutEdit } from './edits.ts';

const server = sharedServer();
const realFetch = fetch;
const closers: (() => void)[] = [];
afterEach(() => {
  for (const close of closers.splice(0)) close();
  jest.restoreAllMocks();
});

/** Each sets a part of the catalogue to one of two values. */
const EDITS = {
  price: ({ pie }, isOn) => productEdit(pie, { priceCents: isOn ? 100 : 200 }),
  'shop price': ({ pie, shop }, isOn) => shopPriceEdit(pie, shop, isOn ? 300 : 400),
  'sold out': ({ pie }, isOn) => soldOutEdit(pie, isOn),
  'sold out in a shop': ({ pie, shop }, isOn) => soldOutEdit(pie, isOn, shop),
  move: ({ pie, pasty }, isOn) => moveEdit(pie, isOn ? undefined : pasty),
  'group order': ({ groups }, isOn) => groupOrderEdit(isOn ? groups.toReversed() : groups),
};

/** `network` stands between the pages and the server. It is given a request's key and its sending. */
async function openShop(network) {
  const owner = await signUp(server.url);
  const pie = await addProduct(owner);
  const pasty = await addProduct(owner, { name: 'Pasty' });
  await addProduct(owner, { name: 'Ribeye', group: 'Beef' });
  const { cookie, userId } = owner;

  jest.spyOn(globalThis, 'fetch').mockImplementation((path: string, init) => {
    if (!path.startsWith('/')) return realFetch(path, init);
    const headers = new Headers(init.headers);
    headers.set('cookie', cookie);
    const send = () => realFetch(server.url + path, { ...init, headers });
    return network(headers.get('Idempotency-Key'), send);
  });

  async function openPage() {
    const socket = io(server.url + EDITOR_NAMESPACE, {
      transports: ['websocket'],
      auth: { patches: true },
      extraHeaders: { cookie },
      forceNew: true,
      reconnectionDelay: 10,
    });
    const cache = createTopicCache(socket);
    const outbox = createOutbox(userId, 5);
    cache.subscribe((state, before) => {
      outbox.confirm(state.values.catalogue);
      const [is, was] = [state, before].map((each) => connectionFor(each, 'catalogue'));
      if (is === 'online' && was !== is) outbox.resume();
    });
    closers.push(outbox.open(), cache.follow('catalogue'));
    await eventually(() => expect(outbox.getState().shown).toBeDefined());
    return { socket, add: outbox.add, shown: () => outbox.getState().shown };
  }

  const pages = await Promise.all([openPage(), openPage(), openPage()]);
  const { groups } = pages[0].shown();
  const ids = { pie: pie.id, pasty: pasty.id, shop: (await firstShop(owner)).id, groups };
  const stored = () => owner.ok('GET', '/api/catalogue');
  return { pages, ids, stored };
}

test.each(Object.keys(EDITS))('a resend does not undo a colleague’s later %s', async (kind) => {
  let loseReply;
  const { pages, ids, stored } = await openShop(async (_key, send) => {
    const reply = await send();
    return loseReply ? reply : new Promise((_resolve, reject) => (loseReply = reject));
  });
  const [mine, theirs] = pages;

  const outcome = mine.add(EDITS[kind](ids, true));
  await eventually(() => expect(loseReply).toBeDefined());
  const withMine = await stored();
  expect(await theirs.add(EDITS[kind](ids, false))).toBeUndefined();
  const withTheirs = await stored();
  expect(withTheirs.revision).toBeGreaterThan(withMine.revision);

  loseReply();
  expect(await outcome).toBeUndefined();
  expect(await stored()).toEqual(withTheirs);
  await eventually(() => expect(mine.shown()).toEqual(withTheirs));
});

const step = fc.record({
  action: fc.constantFrom(...Object.keys(EDITS), 'drop'),
  who: fc.nat(2),
  isOn: fc.boolean(),
});

test.each([1, 2, 3])('every page ends equal to each edit made once (seed %d)', async (seed) => {
  const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed, numRuns, unbiased: true });
  const faults = sample(fc.constantFrom('request', 'reply', 'none', 'none'), 100);
  const arrivals = new Set();
  // One request at a time, so that the order in which edits first reach the server is known.
  let turn = Promise.resolve();
  const { pages, ids, stored } = await openShop(async (key, send) => {
    const fault = faults.pop();
    if (fault === 'request') throw new Error('The request was lost.');
    arrivals.add(key);
    const reply = await (turn = turn.then(send));
    if (fault === 'reply') throw new Error('The reply was lost.');
    return reply;
  });
  const start = pages[0].shown();

  const byKey = new Map();
  const outcomes = sample(step, 60).map(({ action, who, isOn }) => {
    if (action === 'drop') return void pages[who].socket.io.engine.close();
    const { apply, send } = EDITS[action](ids, isOn);
    return pages[who].add({
      apply,
      send(delivery) {
        byKey.set(delivery.id, apply);
        return send(delivery);
      },
    });
  });
  expect((await Promise.all(outcomes)).filter(Boolean)).toEqual([]);

  const end = await stored();
  const expected = [...arrivals].reduce((catalogue, key) => byKey.get(key)(catalogue), start);
  expect(end).toEqual({ ...expected, revision: end.revision });
  for (const { shown } of pages) await eventually(() => expect(shown()).toEqual(end));
});
