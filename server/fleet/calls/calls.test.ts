import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { addScreen, addShop, reportOn } from '#server/testing/screens.ts';
import { sharedServer, startServer } from '#server/testing/server.ts';
import { firstShop } from '#server/testing/shop.ts';
import { connectDisplay, connectScreen } from '#server/testing/sockets.ts';

const server = sharedServer();
let twin;

beforeAll(async () => {
  twin = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
});
afterAll(() => twin.close());

async function openShop() {
  const owner = await signUp(server.url);
  const shop = `/api/shops/${(await firstShop(owner)).id}`;
  const call = (body = {}) => owner.ok('POST', `${shop}/calls`, body);
  async function connect(fields = {}) {
    const { id, token } = await addScreen(owner, fields);
    const screen = await connectScreen(twin.url, token);
    const feed = screen.feeds[0];
    const report = (said) => screen.socket.emitWithAck('report', reportOn(feed, said));
    return { id, report, ...screen };
  }
  return { owner, shop, call, connect };
}

const lastCalls = ({ heard }) => heard.findLast(({ event }) => event === 'calls-changed')?.payload;
const expectNumbers = (screen, numbers) =>
  eventually(() => expect(lastCalls(screen).calls.map(({ number }) => number)).toEqual(numbers));

test('presses at once on two servers get different numbers, and a copy calls nothing', async () => {
  const { owner, shop, call } = await openShop();
  const press = async ({ url }, id) => {
    const headers = { cookie: owner.cookie, 'content-type': 'application/json' };
    const body = JSON.stringify({ id });
    const reply = await fetch(`${url}${shop}/calls`, { method: 'POST', headers, body });
    return (await reply.json()).call.number;
  };
  const ids = ['a', 'b', 'c', 'a', 'b', 'c'];
  const numbers = await Promise.all(ids.map((id, at) => press(at % 2 ? twin : server, id)));
  expect(new Set(numbers)).toEqual(new Set(['1', '2', '3']));
  expect(numbers.slice(3)).toEqual(numbers.slice(0, 3));

  // The first copy was in time, so the second is told what became of it.
  const notAfter = new Date(0).toISOString();
  expect((await call({ id: 'a', notAfter })).call.number).toBe(numbers[0]);
  for (const [body, code] of [
    [{ notAfter }, 'call-expired'],
    [{ number: 'Smith' }, 'invalid-input'],
    [{ room: 'x'.repeat(31) }, 'invalid-input'],
  ]) {
    expect((await owner.request('POST', `${shop}/calls`, body)).body.error.code).toBe(code);
  }
  expect(await owner.ok('GET', `${shop}/calls`)).toMatchObject({ next: '4', revision: 3 });
});

test('calls reach the shop’s displays and pickup screens, and nobody else', async () => {
  const { owner, shop, call, connect } = await openShop();
  const other = await addShop(owner);
  const [display, pickup] = [await connect(), await connect({ role: 'pickup' })];
  const [kiosk, far] = [await connect({ role: 'kiosk' }), await connect({ shopId: other.id })];
  const onlooker = await connectDisplay(twin.url, owner.key);

  await owner.ok('POST', `${shop}/calls/restart`, { next: 'a99', roll: '00-99' });
  await call({ room: ' Dr  Lee ' });
  const { call: mistake } = await call();
  for (const screen of [display, pickup]) await expectNumbers(screen, ['A00', 'A99']);
  expect(lastCalls(display).calls[1].room).toBe('Dr Lee');
  expect((await owner.ok('DELETE', `${shop}/calls/${mistake.id}`)).next).toBe('A00');
  await expectNumbers(display, ['A99']);
  for (const { heard } of [kiosk, far, onlooker])
    expect(heard.map(({ event }) => event)).not.toContain('calls-changed');

  await owner.ok('PATCH', `/api/screens/${far.id}`, { shopId: lastCalls(display).shopId });
  await expectNumbers(far, ['A99']);
  const again = await owner.ok('POST', `${shop}/calls/restart`, { next: 1 });
  expect(again).toMatchObject({ next: '01', roll: '00-99' });
  await expectNumbers(display, []);

  await owner.ok('POST', `/api/shops/${other.id}/calls`, {});
  await owner.ok('DELETE', `/api/shops/${other.id}`);
  expect(await server.db.collection('call_queues').countDocuments({ _id: other.id })).toBe(0);
});

test('says of each screen whether a call would show and be heard', async () => {
  const { owner, shop, connect } = await openShop();
  const setMode = ({ id }, mode) => owner.request('PATCH', `${shop}/call-screens/${id}`, { mode });
  const cases = [
    [{ chime: 'allowed' }, 'chime', 'showing allowed'],
    [{ chime: 'refused' }, 'chime', 'showing refused'],
    [{ chime: 'allowed' }, 'silent', 'showing none'],
    [{ chime: 'allowed' }, 'off', 'off none'],
    [{ chime: 'allowed', showing: 'dark' }, 'chime', 'dark none'],
    [{}, 'chime', 'not-ready none'],
  ];
  for (const [said, mode] of cases) {
    const screen = await connect();
    await Promise.all([screen.report(said), setMode(screen, mode)]);
  }
  await addScreen(owner);
  expect((await setMode(await addScreen(owner, { role: 'kiosk' }), 'off')).status).toBe(400);

  await eventually(async () => {
    const screens = await owner.ok('GET', `${shop}/call-screens`);
    expect(screens.map(({ state, sound }) => `${state} ${sound}`)).toEqual([
      ...cases.map(([, , expected]) => expected),
      'offline none',
    ]);
  });
});

test('a wall chimes once, on another panel when that one is off', async () => {
  const { owner, shop, call, connect } = await openShop();
  const panels = [await connect(), await connect(), await connect()];
  const screenIds = panels.map(({ id }) => id);
  const wall = { name: 'Wall', feedId: owner.feedId, columns: 3, rows: 1, screenIds };
  await owner.ok('POST', '/api/walls', wall);
  for (const [at, panel] of panels.entries())
    await panel.report({ chime: at === 0 ? 'refused' : 'allowed' });

  async function expectChimeOn(place) {
    await eventually(async () => {
      const screens = await owner.ok('GET', `${shop}/call-screens`);
      expect(screens.map(({ sound }) => sound)).toEqual(
        screenIds.map((_, at) => (at === place ? 'allowed' : 'none')),
      );
    });
    const { id } = (await call()).call;
    await eventually(() => expect(lastCalls(panels[0]).calls[0].id).toBe(id));
    expect(lastCalls(panels[0]).quietPanelIds).toEqual(screenIds.toSpliced(place, 1));
  }
  await expectChimeOn(1);
  panels[1].socket.close();
  await expectChimeOn(2);
});
