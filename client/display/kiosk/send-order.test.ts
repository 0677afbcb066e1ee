import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { OrderInDoubt } from '#client/ordering/shop.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { sendOrder } from './send-order.ts';

let answers = [];
const server = createServer((_request, response) => answers.shift()(response));
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

const placed = (response) => response.writeHead(201).end('{"number":41}');
const portal = (response) => response.end('<h1>Sign in to Wi-Fi</h1>');
const refused = (code) => (response) => {
  const error = new Refusal(code);
  response.writeHead(error.status).end(JSON.stringify({ error }));
};

function send(script, isInDoubt = false) {
  answers = script;
  const till = { url: `http://127.0.0.1:${server.address().port}`, token: 'token' };
  return sendOrder(till, [], { key: 'key', currency: { code: 'GBP' }, isInDoubt });
}

test('an answer that proves nothing leads to a resend', async () => {
  await expect(send([portal, placed])).resolves.toEqual({ number: 41 });
  await expect(send([refused('unavailable'), placed])).resolves.toEqual({ number: 41 });
});

test('once an answer is lost, only a refusal from pricing shows that there is no order', async () => {
  const tooMany = refused('too-many-requests');
  await expect(send([tooMany])).rejects.toBeInstanceOf(Refusal);
  await expect(send([tooMany, placed], true)).resolves.toEqual({ number: 41 });
  await expect(send([refused('sold-out')], true)).rejects.toMatchObject({ code: 'sold-out' });
});

test('a key that has already placed another cart is never called a failure', async () => {
  await expect(send([refused('key-reused')])).rejects.toBeInstanceOf(OrderInDoubt);
});
