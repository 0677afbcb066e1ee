import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { OrderInDoubt } from '#client/ordering/shop.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { sendOrder } from './send-order.ts';

let answers = [];
let methods = [];
let time = 0;
const server = createServer((request, response) => {
  methods.push(request.method);
  answers.shift()(response, request);
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

const placed = (response) => response.writeHead(201).end('{"number":41}');
const found = (response) => response.end('{"order":{"number":41}}');
const missing = (response) => response.end('{"order":null}');
const portal = (response) => response.end('<h1>Sign in to Wi-Fi</h1>');
const refused = (code) => (response) => {
  const error = new Refusal(code);
  response.writeHead(error.status).end(JSON.stringify({ error }));
};

function send(script, isInDoubt = false) {
  [answers, methods, time] = [script, [], 0];
  const api = {
    url: `http://127.0.0.1:${server.address().port}`,
    token: 'token',
    now: () => time,
  };
  return sendOrder(api, [], { key: 'key', terms: { currency: { code: 'GBP' } }, isInDoubt });
}

const doubtAfter = (script) => send(script).catch((error) => error);

test('an answer that proves nothing leads to look-ups, and never to a resend', async () => {
  for (const answer of [portal, refused('unavailable')]) {
    const { lookUp } = await doubtAfter([answer, answer, found]);
    expect([await lookUp(), await lookUp()]).toMatchObject(['unknown', { order: { number: 41 } }]);
    expect(methods).toEqual(['POST', 'GET', 'GET']);
  }
});

test('an order is called not placed only once no copy of it can still be taken', async () => {
  const { lookUp } = await doubtAfter([portal, missing, refused('unavailable'), missing]);
  expect(await lookUp()).toBe('unknown');
  time = 60_000;
  expect([await lookUp(), await lookUp()]).toEqual(['unknown', 'not-placed']);
});

test('once an answer is lost, only a refusal that follows a look at the key shows that there is no order', async () => {
  const tooMany = refused('too-many-requests');
  await expect(send([tooMany])).rejects.toBeInstanceOf(Refusal);
  await expect(send([tooMany], true)).rejects.toBeInstanceOf(OrderInDoubt);
  await expect(send([placed], true)).resolves.toMatchObject({ order: { number: 41 } });
  for (const code of ['sold-out', 'shop-closed']) {
    await expect(send([refused(code)], true)).rejects.toMatchObject({ code });
  }
});

test('a key that has already placed another cart is called neither a failure nor a success', async () => {
  const doubt = await doubtAfter([refused('key-reused')]);
  expect([doubt instanceof OrderInDoubt, doubt.lookUp]).toEqual([true, undefined]);
});

test('a kiosk whose clock is behind places its order, and gives it no longer to arrive', async () => {
  const late = (response) => {
    time = 3000;
    refused('order-expired')(response.setHeader('Date', 'Mon, 02 Mar 2026 09:00:03 GMT'));
  };
  let resent;
  const taken = async (response, request) => {
    resent = await json(request);
    placed(response);
  };
  await expect(send([late, taken])).resolves.toMatchObject({ order: { number: 41 } });
  expect(resent.placeBy).toBe('2026-03-02T09:00:08.000Z');
  await expect(send([late, late])).rejects.toMatchObject({ code: 'order-expired' });
});
