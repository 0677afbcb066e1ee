import assert from 'node:assert/strict';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { io } from 'socket.io-client';
import { answerersOf } from '#server/platform/live/channel.ts';
import { eventually } from '#server/testing/eventually.ts';
import { NAMESPACE_CASES } from '#server/testing/permissions/events.ts';
import { ROUTE_CASES } from '#server/testing/permissions/routes.ts';
import { given, trial } from '#server/testing/permissions/trial.ts';
import { buildWorld } from '#server/testing/permissions/world.ts';
import { sharedServer } from '#server/testing/server.ts';
import { sharedPublisher } from '#server/testing/sources.ts';

const server = sharedServer({ MAX_FEED_ITEMS: '200', FETCH_ALLOW: '127.0.0.1' });
const publisher = sharedPublisher();
let world;
beforeAll(async () => {
  world = await buildWorld(server, publisher);
});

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
    afterAll(async () => {
      for (const socket of Object.values(sockets)) socket.close();
      if (channel !== 'displays') return;
      // Screens are recorded as offline a moment later, which the next test would take for a change.
      const screens = admitted.filter((name) => world.callers[name]?.screenToken);
      const sightings = server.db.collection('sightings');
      await eventually(async () => assert.equal(await sightings.countDocuments(), screens.length));
    });

    test('admits only those that it is for', () => {
      expect(new Set(admitted)).toEqual(new Set(admits));
    });

    test('listens for no event that this test leaves out', () => {
      const open = [...server.channels[channel].sockets.values()];
      const heard = new Set([
        ...answerersOf(server.channels[channel]).keys(),
        ...open.flatMap((socket) => socket.eventNames()),
      ]);
      for (const own of ['error', 'disconnect', 'disconnecting']) heard.delete(own);
      expect(heard).toEqual(new Set(Object.keys(events)));
    });

    test.each(Object.entries(events))('answers %s only for those who may', async (event, row) => {
      const { found, wanted } = await trial(world, admits, row, async (id) => {
        const request = (await given(row.body, id)) ?? {};
        return async (name) => {
          const { error, result } = await sockets[name].emitWithAck(event, request);
          return { error, body: result };
        };
      });
      expect(found).toEqual(wanted);
    });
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

test.each(Object.entries(ROUTE_CASES))('%s serves only those who may', async (route, row) => {
  const [method, pattern] = route.split(' ');
  const asked = { ...row, isRead: method === 'GET' };
  const { found, wanted } = await trial(
    world,
    Object.keys(world.callers),
    asked,
    async (id, asker) => {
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
        const reply = await caller.request(method, `/api${path}`, body, {
          ...caller.headers,
          ...row.headers,
        });
        // An answer to HEAD has only its status.
        const code = { 401: 'unauthenticated', 403: 'forbidden', 404: 'not-found' }[reply.status];
        return { error: reply.body.error ?? (code && { code }), body: reply.body };
      };
    },
  );
  expect(found).toEqual(wanted);
});
