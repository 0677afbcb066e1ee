import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { createStore } from 'zustand/vanilla';
import { keepConnected } from '#client/lib/socket.ts';
import { signUp } from '#server/testing/client.ts';
import { startProduct } from '#server/testing/product.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { createFeedStore } from './feed-store.ts';
import { until } from './testing/until.ts';

const EDITORS = 3;
const DISPLAYS = 3;
const EDITS = ['add', 'add', 'edit', 'edit', 'move', 'move', 'remove'];
const FAULTS = ['drop-editor', 'drop-display', 'leave', 'settle', 'settle'];

const step = fc.record({
  action: fc.constantFrom(...EDITS, ...FAULTS),
  who: fc.nat(1000),
  item: fc.nat(1000),
  neighbour: fc.nat(1000),
});

let product;
const closers: (() => void)[] = [];
beforeAll(async () => {
  product = await startProduct();
});
afterAll(async () => {
  for (const close of closers) close();
  await product.dispose();
});

function connect(namespace, options) {
  const socket = io(product.url + namespace, {
    transports: ['websocket'],
    forceNew: true,
    reconnectionDelay: 10,
    ...options,
  });
  closers.push(keepConnected(socket));
  return socket;
}

function openEditor({ cookie }) {
  const socket = connect(EDITOR_NAMESPACE, { extraHeaders: { cookie } });
  return {
    socket,
    store: createFeedStore({ socket, now: Date.now, newId: randomUUID, resendDelayMs: 5 }),
  };
}

function openDisplay({ businessName }) {
  const socket = connect('', { auth: { business: businessName } });
  const store = createStore(() => ({}));
  socket.on('feed-changed', (feed) => store.setState({ feed }));
  return { socket, store };
}

function intentionFor({ action, item, neighbour }, index, items, content) {
  const pick = (number) => items[number % items.length]?.id;
  const title = `Step ${index}`;
  if (action === 'add' || items.length === 0) {
    return { kind: 'add', itemId: `item-${index}`, item: { content: { ...content, title } } };
  }
  const changes = { content: { title }, status: neighbour % 4 ? 'active' : 'paused' };
  const details = { edit: { changes }, move: { beforeId: pick(neighbour) }, remove: {} };
  return { kind: action, itemId: pick(item), ...details[action] };
}

test.each([1, 2, 3])(
  'every editor and display ends equal to the server (seed %d)',
  async (seed) => {
    const owner = await signUp(product.url);
    const content = await owner.announcement();
    const editors = Array.from({ length: EDITORS }, () => openEditor(owner));
    const displays = Array.from({ length: DISPLAYS }, () => openDisplay(owner));
    const everyone = [...editors, ...displays];
    await Promise.all(everyone.map(({ store }) => until(store, ({ feed }) => feed)));

    const answers: Promise<{ kind: string; itemId: string; refusal?: { code: string } }>[] = [];
    for (const [index, each] of fc.sample(step, { seed, numRuns: 120, unbiased: true }).entries()) {
      const { socket, store } = editors[each.who % EDITORS];
      if (each.action === 'drop-editor') socket.io.engine.close();
      else if (each.action === 'drop-display')
        displays[each.who % DISPLAYS].socket.io.engine.close();
      else if (each.action === 'leave') socket.disconnect();
      else if (each.action === 'settle') {
        if (!socket.active) socket.connect();
        await until(store, ({ pending }) => pending.length === 0);
      } else {
        const { feed, apply } = store.getState();
        const intention = intentionFor(each, index, feed.items, content);
        answers.push(apply(intention).then((refusal) => ({ ...intention, refusal })));
      }
    }
    for (const { socket } of editors) if (!socket.active) socket.connect();
    const outcomes = await Promise.all(answers);

    const stored = await owner.feed();
    const shown = await owner.ok('GET', `/api/display/${owner.key}`);
    for (const { store } of editors) {
      await until(store, ({ feed }) => feed.revision >= stored.revision);
      expect(store.getState().feed).toEqual(stored);
    }
    for (const { store } of displays) {
      await until(store, ({ feed }) => feed.revision >= shown.revision);
      expect(store.getState().feed).toEqual(shown);
    }

    // Agreement is not enough: the feed must hold exactly what the editors were told was saved.
    const saved = outcomes.filter(({ refusal }) => !refusal);
    const idsOf = (kind) => saved.filter((each) => each.kind === kind).map(({ itemId }) => itemId);
    const expected = idsOf('add').filter((id) => !idsOf('remove').includes(id));
    expect(new Set(stored.items.map(({ id }) => id))).toEqual(new Set(expected));
    expect(saved.length).toBeGreaterThan(20);
    const reasons = outcomes.flatMap(({ refusal }) => refusal?.code ?? []);
    expect(reasons.filter((code) => code !== 'feed-full' && code !== 'item-not-found')).toEqual([]);
  },
);
