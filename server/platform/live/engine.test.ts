import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { WebSocket } from 'ws';
import { eventually } from '#server/testing/eventually.ts';
import { Engine, prepareMessage } from './engine.ts';

let http, engine, client, wire, heard;

beforeEach(async () => {
  http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  engine = new Engine({});
  engine.attach(http);
  client = new WebSocket(
    `ws://127.0.0.1:${http.address().port}/engine.io/?EIO=4&transport=websocket`,
  );
  heard = [];
  client.on('message', (data: Buffer) => heard.push(...(/(?<=^4).*/.exec(data.toString()) ?? [])));
  [[wire]] = await Promise.all([once(engine, 'connection'), once(client, 'open')]);
});

afterEach(async () => {
  client.terminate();
  engine.close();
  await once(http.close(), 'close');
});

const broadcast = (text) => prepareMessage(text, true)(wire);

test('sends gathered and urgent messages in their order, and all of them before it closes', async () => {
  wire.write('één');
  broadcast('two');
  wire.write('three');
  wire.close();
  await once(client, 'close');
  expect(heard).toEqual(['één', 'two', 'three']);
});

test('leaves in the queue what a client is not reading, and sends it once it does', async () => {
  client.pause();
  const sent = Array.from({ length: 20 }, (_, place) => `${place} ${'x'.repeat(1e6)}`);
  sent.forEach(broadcast);
  expect(wire.writeBuffer.length).toBeGreaterThan(0);
  client.resume();
  await eventually(() => expect(heard).toHaveLength(sent.length));
  expect(heard.map(parseFloat)).toEqual(sent.map(parseFloat));
});

test('closes a connection that breaks the protocol', async () => {
  client.send(Buffer.from([0xff]), { binary: false });
  expect((await once(wire, 'close'))[0]).toBe('transport error');
});
