import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Refusal } from '#shared/core/refusal.ts';
import { createOutbox } from './outbox.ts';

let outbox, close, sent;
const prices = () => outbox.getState().shown.prices;
const confirm = (revision, prices) => outbox.confirm({ revision, prices });
const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

function reprice(name, cents) {
  return outbox.add({
    apply(value) {
      if (!(name in value.prices)) throw new Refusal('product-not-found');
      return { ...value, prices: { ...value.prices, [name]: cents } };
    },
    send: (delivery) =>
      new Promise((resolve, reject) => {
        const accept = (savedAt) => resolve(({ revision }) => revision >= savedAt);
        const refuse = (code) => reject(new Refusal(code));
        delivery.signal.addEventListener('abort', () => refuse('network-request-failed'));
        sent.push({ ...delivery, cents, accept, refuse });
      }),
  });
}

beforeEach(() => {
  jest.useFakeTimers();
  sent = [];
  outbox = createOutbox('ann');
  close = outbox.open();
  confirm(1, { pie: 100, ham: 100 });
});
afterEach(() => void jest.useRealTimers());

test('an edit shows at once, and until the topic holds it', async () => {
  const outcome = reprice('pie', 250);
  expect(prices()).toEqual({ pie: 250, ham: 100 });
  sent[0].accept(3);
  expect(await outcome).toBeUndefined();
  expect(outbox.getState().unsaved).toEqual([]);

  confirm(2, { pie: 100, ham: 900 });
  expect(prices()).toEqual({ pie: 250, ham: 900 });
  confirm(4, { pie: 275, ham: 900 });
  expect(prices()).toEqual({ pie: 275, ham: 900 });
});

test('edits are sent in turn, and one that is refused is taken back for good', async () => {
  const [first, second] = [reprice('pie', 200), reprice('pie', 300)];
  await pass();
  expect(sent).toHaveLength(1);

  sent[0].refuse('disk-full');
  expect(await first).toMatchObject({ code: 'disk-full' });
  expect(prices().pie).toBe(300);
  sent[1].refuse('internal');
  expect(await second).toMatchObject({ code: 'internal' });
  expect(prices().pie).toBe(100);
  outbox.resume();
  await pass(60_000);
  expect(sent.map(({ cents }) => cents)).toEqual([200, 300]);
});

test('an edit to what someone has removed shows nothing, and a new one is not sent', async () => {
  void reprice('pie', 250);
  confirm(2, { ham: 100 });
  expect(prices()).toEqual({ ham: 100 });
  expect(await reprice('pie', 300)).toMatchObject({ code: 'product-not-found' });
  expect(outbox.getState().unsaved).toHaveLength(1);
});

test.each(['network-request-failed', 'unavailable', 'too-many-requests', 'unauthenticated'])(
  'after %s it goes again under the same id and user, and at once on a reconnect',
  async (code) => {
    void reprice('pie', 250);
    sent[0].refuse(code);
    await pass(1000);
    sent[1].refuse(code);
    await pass();
    outbox.resume();
    expect(sent.map(({ id, userId }) => [id, userId])).toEqual(Array(3).fill([sent[0].id, 'ann']));
    expect([prices().pie, outbox.getState().unsaved.length]).toEqual([250, 1]);
  },
);

test('a copy that gets no answer is given up for another', async () => {
  void reprice('pie', 250);
  await pass(21_000);
  expect(sent.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

test('once the person has left, nothing is sent and nobody is told', async () => {
  const tell = jest.fn();
  void reprice('pie', 200).then(tell);
  void reprice('ham', 300).then(tell);
  close();
  void reprice('ham', 400).then(tell);
  outbox.resume();
  await pass(60_000);
  outbox.open();
  await pass(60_000);
  expect(sent).toMatchObject([{ cents: 200, signal: { aborted: true } }]);
  expect(tell).not.toHaveBeenCalled();
});

test('a saved edit does not outlive a restored backup', async () => {
  const outcome = reprice('pie', 250);
  sent[0].accept(9);
  await outcome;
  confirm(1, { pie: 50 });
  outbox.resume();
  expect(prices()).toEqual({ pie: 50 });
});
