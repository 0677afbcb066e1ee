import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { io } from 'socket.io-client';
import { NAMESPACE_CASES } from './testing/permissions/events.ts';
import { ROUTE_CASES } from './testing/permissions/routes.ts';
import { buildWorld } from './testing/permissions/world.ts';
import { sharedServer } from './testing/server.ts';

const server = sharedServer({ MAX_FEED_ITEMS: '200' });
let world;
beforeAll(async () => {
  world = await buildWorld(server);
});

const AUTHORS = {
  owner: 'Pat’s Pies',
  token: 'Till',
  editor: 'Ed',
  counter: 'Cass',
  elsewhere: 'Elsie',
};
const DENIALS = ['unauthenticated', 'forbidden', 'screen-token-invalid'];

/** Refusals are sorted into the two kinds that the tables speak of. */
function outcomeOf(error) {
  if (!error) return 'served';
  if (DENIALS.includes(error.code)) return 'denied';
  return error.code.endsWith('not-found') ? 'hidden' : error.code;
}

const given = (part, ...args) => (typeof part === 'function' ? part(...args) : part);
const newest = async () => (await server.services.history.read(world.businessId)).entries;

/**
 * Has every caller make one request. Those who may not must be refused, change nothing and leave no
 * entry. Another business is served only where the request names nothing of this one's.
 */
async function check(names, { who, answer = 'served', says, isOwn }, prepare) {
  let namesOurs = false;
  const id = (kind) => {
    namesOurs = !isOwn;
    return world.ids[kind]();
  };
  const others = names.filter((name) => !who.includes(name));
  const forUs = await prepare(id, 'owner');
  const forStranger = namesOurs ? forUs : await prepare(id, 'stranger');

  const [before, [last]] = [await world.stored(), await newest()];
  const replies = await Promise.all(
    others.map((name) => (name === 'stranger' ? forStranger : forUs)(name)),
  );
  for (const [place, name] of others.entries()) {
    const { error, body } = replies[place];
    const isOtherOwner = name === 'stranger' && who.includes('owner');
    const forOtherOwner = namesOurs ? 'hidden' : answer;
    expect([name, outcomeOf(error)]).toEqual([name, isOtherOwner ? forOtherOwner : 'denied']);
    expect(JSON.stringify(body ?? '')).not.toMatch(/Pat’s Pies|Pork pie|Market Street|Fresh today/);
  }
  expect(await world.stored()).toEqual(before);
  expect((await newest())[0]).toEqual(last);

  for (const name of who) {
    const send = says ? await prepare(id, name) : forUs;
    const [previous] = await newest();
    expect([name, outcomeOf((await send(name)).error)]).toEqual([name, answer]);
    const [entry, next] = await newest();
    const text = says instanceof RegExp ? expect.stringMatching(says) : says;
    if (says)
      expect([entry, next]).toMatchObject([{ text, by: { name: AUTHORS[name] } }, previous]);
    else expect(entry).toEqual(previous);
  }
}

describe.each(Object.entries(NAMESPACE_CASES))(
  'the socket for %s',
  (channel, { admits, events }) => {
    const sockets = {};
    const admitted = [];

    beforeAll(async () => {
      const callers = { ...world.callers, onlooker: { business: world.callers.owner.key } };
      for (const [name, { cookie = '', headers, screenToken, business }] of Object.entries(
        callers,
      )) {
        sockets[name] = io(server.url + server.channels[channel].name, {
          transports: ['websocket'],
          forceNew: true,
          extraHeaders: { cookie, ...headers },
          auth: { screenToken, business },
        });
        await new Promise((done) =>
          sockets[name].once('connect', done).once('connect_error', done),
        );
        if (sockets[name].connected) admitted.push(name);
      }
    });
    afterAll(() => Object.values(sockets).forEach((socket) => socket.close()));

    test('admits only those that it is for', () => {
      expect(admitted.toSorted()).toEqual(admits.toSorted());
    });

    test('listens for no event that this test leaves out', () => {
      const open = [...server.channels[channel].sockets.values()];
      const heard = new Set(open.flatMap((socket) => socket.eventNames()));
      for (const own of ['error', 'disconnect', 'disconnecting']) heard.delete(own);
      expect([...heard].toSorted()).toEqual(Object.keys(events).toSorted());
    });

    test.each(Object.entries(events))('answers %s only for those who may', (event, row) =>
      check(admits, row, async (id) => {
        const request = (await given(row.body, id)) ?? {};
        return async (name) => {
          const { error, result } = await sockets[name].emitWithAck(event, request);
          return { error, body: result };
        };
      }),
    );
  },
);

test('no namespace and no route is left out', () => {
  const namespaces = server.channels.editors.server._nsps.size;
  expect(Object.keys(NAMESPACE_CASES)).toHaveLength(namespaces);
  const routes = server.routes.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  expect(Object.keys(ROUTE_CASES).toSorted()).toEqual(routes.toSorted());
});

test('each route that may change something is in the history, or says why not', () => {
  const unexplained = Object.entries(ROUTE_CASES).filter(
    ([route, { says, silent }]) => !route.startsWith('GET') && !says && !silent,
  );
  expect(unexplained).toEqual([]);
});

test.each(Object.entries(ROUTE_CASES))('%s serves only those who may', (route, row) => {
  const [method, pattern] = route.split(' ');
  return check(Object.keys(world.callers), row, async (id, asker) => {
    let path = pattern;
    for (const [part, name] of pattern.matchAll(/:(\w+)/g))
      path = path.replace(part, await id(row.params?.[name] ?? name));
    path +=
      (await given(row.query, id, world.callers[asker === 'stranger' ? asker : 'owner'])) ?? '';
    const body = await given(row.body, id);
    return async (name) => {
      const caller = world.callers[name];
      if (row.isRedirect) {
        const headers = { cookie: caller.cookie, ...caller.headers };
        const response = await fetch(`${server.url}/api${path}`, { headers, redirect: 'manual' });
        return response.status === 302 ? {} : response.json();
      }
      const reply = await caller.request(method, `/api${path}`, body, caller.headers);
      return { error: reply.body.error, body: reply.body };
    };
  });
});
