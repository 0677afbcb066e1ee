import { randomBytes } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { createClient, signUp } from '#server/testing/client.ts';
import { addShop } from '#server/testing/screens.ts';
import { startServer } from '#server/testing/server.ts';
import { connectDisplay } from '#server/testing/sockets.ts';
import {
  DAILY_LIMITS,
  MAX_PACKS_IN_A_PERIOD,
  RETENTION_DAYS,
} from '#shared/reports/plays/limits.ts';
import { batchOf, idleBatch, itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { DAY_MS, localDateAt } from '#shared/schedule/zone.ts';
import { HAM, HOUR, NOON, PIE, RANGE } from './testing/uploads.ts';
import { pair, reportOf, rowsOf, server, start, uploaderFor } from './testing/uploads.ts';

describe('uploading', () => {
  test('counts each batch once, however many servers are sent it at the same time', async () => {
    const { owner, screen } = await start();
    const second = await startServer({ MONGODB_URI: server.config.MONGODB_URI });
    try {
      const uploaders = [screen.upload, screen.upload, await uploaderFor(screen, second.url)];
      const batches = [0, 1, 2].map((hour) => batchOf(NOON + hour * HOUR, [HAM, PIE, HAM]));
      const replies = await Promise.all(uploaders.flatMap((upload) => batches.map(upload)));
      replies.push(await screen.upload(batches[0]));
      const result = { nextUploadMs: 300_000, soonestUploadMs: 15_000 };
      expect(replies).toEqual(Array(10).fill({ result }));
    } finally {
      await second.close();
    }
    expect((await reportOf(owner)).items).toEqual([
      { ...HAM, plays: 6, screenMs: 60_000 },
      { ...PIE, plays: 3, screenMs: 30_000 },
    ]);
  });

  test('refuses what cannot be true, and takes the next batch', async () => {
    const { owner, screen } = await start();
    const good = batchOf(NOON, [HAM]);
    for (const [changes, message] of [
      [{ start: 5000 }, /42 days old/],
      [{ start: Date.now() - RETENTION_DAYS * DAY_MS - good.ms - 1000 }, /42 days old/],
      [{ start: Date.now() + HOUR }, /future/],
      [{ ms: DAY_MS }, /at most 3 hours/],
      [{ items: Array(2001).fill(0) }, /./],
      [{ plays: Array(7001).fill(0) }, /./],
    ] as const) {
      const { error } = await screen.upload({ ...good, ...changes });
      expect(error).toEqual({ code: 'invalid-input', message: expect.stringMatching(message) });
    }
    await screen.upload(good);
    expect((await reportOf(owner)).totals.plays).toBe(1);
  });

  test('leaves out only the plays that cannot be true, and says how many', async () => {
    const { owner, screen } = await start();
    const batch = batchOf(NOON, [HAM, PIE, HAM]);
    const bad = [[0, 0, HOUR, 1], batch.plays[0], [7, 0, 1000, 1], [0, 0, -1, 1]];
    const { result } = await screen.upload({ ...batch, plays: [...bad, ...batch.plays] });
    expect(result.skippedPlays).toBe(4);
    expect((await reportOf(owner)).totals).toMatchObject({ plays: 3, screenMs: 30_000 });

    const endingLate = batchOf(Date.now() - 60_000, [HAM, PIE], HOUR);
    expect((await screen.upload(endingLate)).result.skippedPlays).toBe(1);
  });

  test('counts two tabs of one screen once, though they upload at the same time', async () => {
    const { owner, screen } = await start();
    const tabs = [screen.upload, await uploaderFor(screen)];
    await Promise.all(
      tabs.map(async (upload, tab) => {
        for (const turn of [0, 1, 2]) {
          const batch = batchOf(NOON + turn * 20_000 + tab * 40, [HAM, PIE]);
          await upload({ ...batch, pageId: `tab-${tab}` });
        }
      }),
    );
    expect((await reportOf(owner)).totals).toMatchObject({ plays: 6, screenMs: 60_040 });
    expect(await rowsOf(owner, 'every-play')).toHaveLength(6);
  });

  test('refuses a flood, and keeps no part of the batch that went over', async () => {
    const { owner, screen } = await start();
    const half = DAILY_LIMITS.items / 2;
    const upload = (hour) => {
      const items = Array.from({ length: half }, (_, index) => itemCalled(`${hour}-${index}`));
      return screen.upload(batchOf(NOON + hour * HOUR, items, 1000));
    };
    await upload(0);
    await upload(1);
    expect((await upload(2)).error.message).toMatch(/too much for one day/);
    expect((await reportOf(owner)).totals.plays).toBe(DAILY_LIMITS.items);
    const stored = server.db
      .collection('play_batches')
      .distinct('batchIds', { screenId: screen.id });
    expect(await stored).toHaveLength(2);
  });

  test('stores only so much for six hours, which costs other screens nothing', async () => {
    const { owner, screen } = await start();
    const other = await pair(owner);
    // One item under titles that do not compress, so that no daily limit is reached.
    const titled = () => itemCalled(randomBytes(36).toString('base64'), 'ham');
    const bulky = (id) => ({ ...batchOf(NOON, Array.from({ length: 500 }, titled), 1), id });
    const first = bulky('first');
    await screen.upload(first);
    const packs = server.db.collection('play_batches');
    await packs.updateOne({ screenId: screen.id }, { $set: { serial: MAX_PACKS_IN_A_PERIOD - 1 } });

    expect(await screen.upload(bulky('second'))).toHaveProperty('result');
    const replies = await Promise.all([screen.upload(bulky('third')), other.upload(first)]);
    expect(replies).toMatchObject([{ error: { code: 'invalid-input' } }, { result: {} }]);
    expect(await screen.upload(first)).toHaveProperty('result');
    expect(await packs.countDocuments({ screenId: screen.id })).toBe(2);
    expect(await screen.upload(batchOf(NOON + 6 * HOUR, [PIE]))).toHaveProperty('result');
  });

  test('a screen whose pack is damaged fails no upload that comes with its own', async () => {
    const [damaged, sound] = [await start(), await start()];
    await damaged.screen.upload(batchOf(NOON, [HAM]));
    const $set = { packed: Buffer.from([255]) };
    await server.db.collection('play_batches').updateOne({ screenId: damaged.screen.id }, { $set });

    const record = ({ screen }) =>
      server.services.plays.record(screen.id, batchOf(NOON + HOUR, [PIE]));
    const outcomes = await Promise.allSettled([damaged, sound].map(record));
    expect(outcomes).toMatchObject([{ status: 'rejected' }, { status: 'fulfilled' }]);
    expect((await reportOf(sound.owner)).totals.plays).toBe(1);
  });

  test('counts a batch once though its page’s clock was corrected before the resend', async () => {
    const { owner, screen } = await start();
    const batch = batchOf(NOON, [HAM]);
    for (const hours of [0, 7, -7]) await screen.upload({ ...batch, start: NOON + hours * HOUR });
    expect((await reportOf(owner)).totals.plays).toBe(1);
  });

  test('reads, and does not count again, a batch that an earlier version stored', async () => {
    const { owner, screen } = await start();
    const [early, old, late] = [[PIE], [HAM, HAM], [PIE]].map((items, hour) =>
      batchOf(NOON + hour * HOUR, items),
    );
    await screen.upload(old);
    const records = server.db.collection('play_batches');
    const { businessId, screenId, expiresAt } = await records.findOneAndDelete({
      screenId: screen.id,
    });
    const { id, ...logged } = old;
    await records.insertOne({
      _id: `${screenId}:${id}`,
      businessId,
      screenId,
      expiresAt,
      ...logged,
    });

    const secondTab = { ...old, id: 'tab', pageId: 'tab' };
    for (const batch of [late, old, secondTab, early]) await screen.upload(batch);
    expect((await reportOf(owner)).totals.plays).toBe(4);
    const titles = (await rowsOf(owner, 'every-play')).map((row) => row.split(',')[3]);
    expect(titles).toEqual(['"Pie"', '"Ham"', '"Ham"', '"Pie"']);
  });

  test('has MongoDB expire a raw batch only after a resend would be refused', async () => {
    const { screen } = await start();
    await screen.upload(batchOf(NOON, [HAM]));
    const batches = server.db.collection('play_batches');
    const { expiresAt } = await batches.findOne({ screenId: screen.id });
    expect(expiresAt.getTime()).toBe(NOON + (RETENTION_DAYS + 1) * DAY_MS);
    expect(await batches.indexes()).toContainEqual(
      expect.objectContaining({ key: { expiresAt: 1 }, expireAfterSeconds: 0 }),
    );
  });

  test('is only for paired screens', async () => {
    const { socket } = await connectDisplay(server.url, (await signUp(server.url)).key);
    const { error } = await socket.emitWithAck('log-plays', batchOf(NOON, [HAM]));
    expect(error.code).toBe('screen-token-invalid');
  });
});

describe('a report', () => {
  test('goes by each shop’s days, narrows to a shop or screen, and keeps removed names', async () => {
    const { owner, screen } = await start();
    const shop = await addShop(owner, { name: 'Queen Street', timeZone: 'Pacific/Auckland' });
    const far = await pair(owner, { name: 'Counter', shopId: shop.id });
    await screen.upload(batchOf(NOON + HOUR, [HAM]));
    await far.upload(batchOf(NOON + HOUR, [HAM, PIE]));
    const playsByDay = async (more?) => (await reportOf(owner, more)).days.map((day) => day.plays);

    expect(await playsByDay()).toEqual([1, 2]);
    expect(await playsByDay(`&shopId=${shop.id}`)).toEqual([0, 2]);
    expect(await playsByDay(`&screenId=${screen.id}`)).toEqual([1, 0]);

    await owner.ok('DELETE', `/api/screens/${far.id}`);
    await owner.ok('DELETE', `/api/shops/${shop.id}`);
    expect((await reportOf(owner)).screens).toMatchObject([
      { name: 'Counter', shopName: 'Queen Street', isRemoved: true, plays: 2 },
      { name: 'Window', isRemoved: false, plays: 1 },
    ]);
    expect(await playsByDay(`&shopId=${shop.id}`)).toEqual([0, 2]);
    expect((await reportOf(owner)).choices.shops[1]).toMatchObject({ isRemoved: true });
  });

  test('measures uptime against the shop’s opening hours', async () => {
    const owner = await signUp(server.url);
    const weekday = new Date(NOON).getUTCDay() || 7;
    const openingHours = [{ weekday, opens: '12:00', closes: '16:00' }];
    const shop = await addShop(owner, { timeZone: 'UTC', openingHours });
    const screen = await pair(owner, { shopId: shop.id });
    await screen.upload(idleBatch(NOON - HOUR, 3 * HOUR));
    await screen.upload(idleBatch(NOON + HOUR, 2 * HOUR));
    expect((await reportOf(owner)).days.map(({ uptime }) => uptime)).toEqual([0.75, null]);
  });

  test('counts back from each shop’s own today', async () => {
    // These two are 25 hours apart, so their dates always differ.
    const owner = await signUp(server.url, { timeZone: 'Pacific/Pago_Pago' });
    const shop = await addShop(owner, { timeZone: 'Pacific/Kiritimati' });
    const [near, far] = [await pair(owner), await pair(owner, { shopId: shop.id })];
    const now = Date.now();
    for (const { upload } of [near, far]) {
      for (const time of [now - DAY_MS, now]) await upload(batchOf(time, [HAM]));
    }
    const [from, to] = ['Pago_Pago', 'Kiritimati'].map((city) =>
      localDateAt(now, `Pacific/${city}`),
    );
    const report = (query) => owner.ok('GET', `/api/plays?${query}`);
    expect(await report('days=1')).toMatchObject({ from, to, totals: { plays: 2 } });
    expect(await report(`days=1&shopId=${shop.id}`)).toMatchObject({
      from: to,
      to,
      totals: { plays: 1 },
    });
    expect((await report('days=2')).totals.plays).toBe(4);
  });

  test.each(['plays', 'plays/daily-totals.csv', 'plays/every-play.csv'])(
    '/api/%s is only for the caller’s business, and for a sound range',
    async (path) => {
      const { owner, screen } = await start();
      await screen.upload(batchOf(NOON, [HAM]));
      const shop = await addShop(owner);
      const other = await signUp(server.url);
      const get = async (client, query) =>
        (await client.request('GET', `/api/${path}?${query}`)).body;

      expect(JSON.stringify(await get(owner, RANGE))).toContain('Ham');
      expect(JSON.stringify(await get(other, RANGE))).not.toMatch(/Ham|Window|error/);
      for (const [client, query, code] of [
        [createClient(server.url), RANGE, 'unauthenticated'],
        [other, `${RANGE}&screenId=${screen.id}`, 'screen-not-found'],
        [other, `${RANGE}&shopId=${shop.id}`, 'shop-not-found'],
        [owner, '', 'invalid-input'],
        [owner, 'days=0', 'invalid-input'],
        [owner, 'days=367', 'invalid-input'],
        [owner, `days=7&${RANGE}`, 'invalid-input'],
        [owner, 'from=2027-02-30&to=2027-03-01', 'invalid-input'],
        [owner, 'from=2027-03-02&to=2027-03-01', 'invalid-input'],
        [owner, 'from=2025-01-01&to=2027-01-01', 'invalid-input'],
      ]) {
        expect((await get(client, query)).error.code).toBe(code);
      }
    },
  );
});

test('deleting a business erases its plays, and nobody else’s', async () => {
  const [leaving, staying] = [await start(), await start()];
  for (const { screen } of [leaving, staying]) await screen.upload(batchOf(NOON, [HAM]));
  const { businessName, password } = leaving.owner;
  await leaving.owner.ok('DELETE', '/api/business', { businessName, password });

  for (const name of ['play_batches', 'play_days', 'play_extents']) {
    const ids = (await server.db.collection(name).distinct('_id')).join();
    expect(ids).not.toContain(leaving.screen.id);
    expect(ids).toContain(staying.screen.id);
  }
});
