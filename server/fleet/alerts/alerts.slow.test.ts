import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startMailServer } from '#server/testing/mail-server.ts';
import { addScreen, addShop, screenOf } from '#server/testing/screens.ts';
import { startServer } from '#server/testing/server.ts';
import { connectEditor, connectMember, connectScreen } from '#server/testing/sockets.ts';
import { addStaff } from '#server/testing/staff.ts';
import type { Survey } from '#shared/screens/survey.ts';

const MINUTE = 60_000;
let mail, server, owner, start;

beforeEach(async () => {
  mail = await startMailServer({ password: 'p@ss' });
  server = await startServer(mail.settings);
  owner = await signUp(server.url);
  start = Date.now();
});
afterEach(() => Promise.all([server.close(), mail.close()]));

/** Checks as if that many minutes had passed, and gives the subjects of all alerts so far. */
async function subjectsAt(minutes, servers = [server]) {
  await Promise.all(
    servers.map(({ services }) => services.alerts.check(server.url, start + minutes * MINUTE)),
  );
  return mail.to(owner.email).map(({ subject }) => subject);
}

/** Waits until the owner's app has been sent these alerts. */
async function expectInApp(alerts) {
  const { fleets } = await connectEditor(owner);
  await eventually(() => expect(fleets.at(-1).alerts).toMatchObject(alerts));
}

/** Connects and drops, and has the drop recorded as at that minute. */
async function dropAt(minutes, { id, token }) {
  const sightings = server.db.collection('sightings');
  await sightings.deleteOne({ _id: id });
  (await connectScreen(server.url, token)).socket.close();
  await eventually(async () => {
    const { matchedCount } = await sightings.updateOne(
      { _id: id },
      { $set: { lastSeenAt: new Date(start + minutes * MINUTE) } },
    );
    expect(matchedCount).toBe(1);
    expect(Date.parse((await screenOf(owner, id)).lastSeenAt)).toBe(start + minutes * MINUTE);
  });
}

test('one mail after five minutes offline and one when back, even with two servers', async () => {
  const twin = await startServer({ ...mail.settings, MONGODB_URI: server.config.MONGODB_URI });
  const screen = await addScreen(owner);
  await addScreen(owner, { name: 'Never switched on' });
  await dropAt(10, screen);

  expect(await subjectsAt(14.9, [server, twin])).toEqual([]);
  expect(await subjectsAt(15, [server, twin])).toEqual(['Window is offline']);
  await twin.close();
  expect(await subjectsAt(60)).toEqual(['Window is offline']);

  await connectScreen(server.url, screen.token);
  await subjectsAt(61);
  await subjectsAt(62);
  expect(await subjectsAt(90)).toEqual(['Window is offline', 'Window is back online']);
});

test('an alert shows as failed while the password or the sender is refused, and goes afterwards', async () => {
  await dropAt(10, await addScreen(owner));
  mail.password = 'changed';
  expect(await subjectsAt(15)).toEqual([]);
  await expectInApp([{ mail: 'failed' }]);
  Object.assign(mail, { password: 'p@ss', rejects: 'sender' });
  expect(await subjectsAt(16)).toEqual([]);
  mail.rejects = undefined;
  expect(await subjectsAt(20)).toEqual(['Window is offline']);
  await expectInApp([{ mail: 'sent' }]);
});

test('the mail is in the owner’s language, or else in the business’s', async () => {
  await owner.ok('PATCH', '/api/business', { language: 'de' });
  const screen = await addScreen(owner);
  await dropAt(10, screen);
  expect(await subjectsAt(15)).toEqual(['Window ist offline']);
  expect(mail.to(owner.email)[0].text).toMatch(/zuletzt online am \d\d\.\d\d\.\d{4}/);

  await owner.ok('PATCH', '/api/account', { language: 'fr' });
  await connectScreen(server.url, screen.token);
  await subjectsAt(61);
  expect((await subjectsAt(62))[1]).toBe('Window est de nouveau en ligne');
});

test('flapping sends nothing, and a flicker of life does not count as being back', async () => {
  const screen = await addScreen(owner);
  for (const minute of [10, 14, 18]) {
    await dropAt(minute, screen);
    expect(await subjectsAt(minute + 3.9)).toEqual([]);
  }
  await subjectsAt(30);

  for (const minute of [31, 41]) {
    const { socket } = await connectScreen(server.url, screen.token);
    await subjectsAt(minute);
    socket.close();
    await eventually(async () => expect((await screenOf(owner, screen.id)).online).toBe(false));
    expect(await subjectsAt(minute + 8)).toEqual(['Window is offline']);
  }
});

test('a server that has just started gives screens five minutes to return', async () => {
  await dropAt(-60, await addScreen(owner));
  expect(await subjectsAt(4)).toEqual([]);
  expect(await subjectsAt(5)).toEqual(['Window is offline']);
});

test('only opening hours count, and screens that go together share a mail', async () => {
  const nine = Date.parse('2199-01-15T09:00+09:00');
  const openingHours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
    weekday,
    opens: '09:00',
    closes: '17:00',
  }));
  const { id: shopId } = await addShop(owner, { timeZone: 'Asia/Tokyo', openingHours });
  for (const name of ['Left', 'Right']) await dropAt(0, await addScreen(owner, { name, shopId }));

  start = nine;
  expect([await subjectsAt(-120), await subjectsAt(4)]).toEqual([[], []]);
  expect(await subjectsAt(5)).toEqual(['2 screens are offline']);
  expect(mail.to(owner.email)[0].text).toMatch(/Left, at Market Street: last seen .*\n- Right/);
});

test.each([{ isDown: true }, { rejects: 'recipient' }, { rejects: 'message' }])(
  'an alert that met %j is not called sent, and is sent when mail works again',
  async (fault) => {
    await dropAt(0, await addScreen(owner));
    Object.assign(mail, fault);
    expect(await subjectsAt(6)).toEqual([]);
    await expectInApp([{ news: 'offline', screens: [{ name: 'Window' }], mail: 'failed' }]);
    Object.assign(mail, { isDown: false, rejects: undefined });
    expect(await subjectsAt(7)).toEqual(['Window is offline']);
    await expectInApp([{ news: 'offline', mail: 'sent' }]);
  },
);

test('mail that keeps failing is tried less often, and goes in order in the end', async () => {
  const screen = await addScreen(owner);
  await dropAt(0, screen);
  mail.isDown = true;
  for (const minute of [6, 16]) await subjectsAt(minute);
  mail.isDown = false;
  expect(await subjectsAt(25)).toEqual([]);

  await connectScreen(server.url, screen.token);
  await subjectsAt(25.5);
  expect(await subjectsAt(26.5)).toEqual(['Window is offline', 'Window is back online']);
});

test('with no mail server, an alert reaches an open app, and is not called sent', async () => {
  await server.close();
  server = await startServer();
  [owner, start] = [await signUp(server.url), Date.now()];
  await dropAt(0, await addScreen(owner));
  const { fleets } = await connectEditor(owner);
  await eventually(() => expect(fleets.at(-1).alerts).toEqual([]));

  await subjectsAt(6);
  await eventually(() =>
    expect(fleets.at(-1).alerts).toMatchObject([{ news: 'offline', screenCount: 1, mail: 'off' }]),
  );
});

test('a manager is told only their own shop’s share of an alert', async () => {
  const { id: shopId } = await addShop(owner);
  await dropAt(10, await addScreen(owner));
  await dropAt(10, await addScreen(owner, { name: 'Till', shopId }));
  await subjectsAt(15);
  await expectInApp([{ screenCount: 2 }]);

  const { socket } = await connectMember(await addStaff(owner, 'manager', shopId));
  socket.emit('follow-survey', {});
  const { alerts } = await new Promise<Survey>((done) => socket.once('survey-changed', done));
  expect(alerts).toMatchObject([{ screenCount: 1, screens: [{ name: 'Till' }], mail: 'off' }]);
});
