// Node has no IndexedDB, so these also show that the log works without it.
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { acceptedPart, sentBatchSchema } from '#shared/reports/plays/batch-schema.ts';
import { MAX_QUEUED_BATCHES, SEAL_AFTER_MS, uploadPace } from '#shared/reports/plays/limits.ts';
import { itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { createPlayLog } from './play-log.ts';

const [HAM, PIE] = [itemCalled('Ham'), itemCalled('Pie')];
const START = Date.parse('2027-01-15T09:00Z');
const pass = (ms) => jest.advanceTimersByTimeAsync(ms);

const page = { hidden: false };
Object.assign(globalThis, { document: page });

beforeEach(() => {
  jest.useFakeTimers({ now: START });
  page.hidden = false;
});
afterEach(() => void jest.useRealTimers());

function startLog() {
  const accept = async () => ({ result: uploadPace(1) });
  const server = { sent: [], accept, answer: accept as () => Promise<object> };
  const send = (batch) => {
    const accepted = acceptedPart(sentBatchSchema.parse(batch), batch.start + batch.ms);
    // The server puts the plays of zones in order of their ends, and numbers them anew.
    const comparable = (it) => (it.zones ? it.plays.length : it);
    expect(comparable(accepted)).toEqual(comparable(batch));
    server.sent.push(batch);
    return server.answer() as never;
  };
  function totals() {
    const byTitle = {};
    for (const { items, plays } of new Map(server.sent.map((each) => [each.id, each])).values()) {
      for (const [place, , ms, count] of plays) {
        const total = (byTitle[items[place].title] ??= { plays: 0, ms: 0 });
        total.plays += count;
        total.ms += ms;
      }
    }
    return byTitle;
  }
  return {
    server,
    totals,
    log: createPlayLog({ screenId: 'window', now: () => Date.now(), send }),
  };
}

const offline = () => Promise.reject(new Error('Offline'));
const refuse = (code) => async () => ({ error: { code, message: '' } });

test('logs zones side by side, and carries each one on in the next batch', async () => {
  const { log, server, totals } = startLog();
  const [left, right] = [1, 2].map((number) => ({ layout: 'Lobby', number, percent: 50 }));
  log.show(HAM, 'left', left);
  log.show(PIE, 'right', right);
  await pass(8000);
  log.show(HAM, 'left', { ...left });
  await pass(2000);
  log.show(undefined, 'right');
  await pass(10_000);
  expect(totals()).toEqual({ Ham: { plays: 2, ms: 20_000 }, Pie: { plays: 1, ms: 10_000 } });
  expect(server.sent[1].zones).toEqual([left, right]);
});

test('logs each play once, and the running time with or without an item', async () => {
  const { log, server, totals } = startLog();
  for (const item of [HAM, PIE, HAM]) {
    log.show(item);
    await pass(8000);
  }
  log.show();
  await pass(11_000);
  expect(totals()).toEqual({ Ham: { plays: 2, ms: 16_000 }, Pie: { plays: 1, ms: 8000 } });
  expect(server.sent.map(({ start, ms }) => [start - START, ms])).toEqual([
    [0, 5000],
    [5000, 15_000],
    [20_000, 15_000],
  ]);
});

test('keeps its pace with a server that was rolled back, and names no soonest wait', async () => {
  const { server } = startLog();
  server.answer = async () => ({ result: { nextUploadMs: 15_000 } });
  await pass(21_000);
  expect(server.sent).toHaveLength(2);
});

test('reports a long play as it goes, at the pace that the server sets', async () => {
  const { log, server, totals } = startLog();
  server.answer = async () => ({ result: uploadPace(10_000) });
  log.show(HAM);
  await pass(605_000);
  expect(server.sent).toHaveLength(3);
  expect(totals()).toEqual({ Ham: { plays: 1, ms: 605_000 } });
});

test('resends a batch unchanged until it is acknowledged or refused as invalid', async () => {
  const { log, server } = startLog();
  log.show(HAM);
  const silence = () => new Promise<never>(() => {});
  const answers = [offline, silence, refuse('unavailable'), refuse('invalid-input')];
  server.answer = () => (answers.shift() ?? server.accept)();
  await pass(95_000);
  const [first] = server.sent;
  expect(server.sent).toEqual([
    first,
    first,
    first,
    first,
    expect.objectContaining({ ms: 90_000 }),
  ]);
});

test('keeps each batch inside a socket message, with the longest titles', async () => {
  const { log, server, totals } = startLog();
  const title = '👩🏽‍❤️‍💋‍👨🏿'.repeat(50);
  for (let turn = 0; turn < 200; turn += 1) log.show(itemCalled(title, `item-${turn}`));
  await pass(30_000);
  expect(totals()[title].plays).toBe(200);
  for (const batch of server.sent) {
    expect(Buffer.byteLength(JSON.stringify(batch))).toBeLessThan(60_000);
  }
});

test('cuts a long time offline into batches that the server takes', async () => {
  const { log, server, totals } = startLog();
  server.answer = offline;
  log.show(HAM);
  await pass(2 * SEAL_AFTER_MS);
  log.show();
  server.answer = server.accept;
  await pass(60_000);
  expect(totals()).toEqual({ Ham: { plays: 1, ms: 2 * SEAL_AFTER_MS } });
});

test('does not count a sleep or a jump of the clock as time on screen', async () => {
  const { log, totals } = startLog();
  log.show(HAM);
  await pass(5000);
  jest.setSystemTime(START + 3_600_000);
  await pass(30_000);
  expect(totals()).toEqual({ Ham: { plays: 1, ms: 30_000 } });
});

test.each([-80_000, 80_000])(
  'a correction of %d ms leaves a play its true length',
  async (byMs) => {
    const { log, totals } = startLog();
    log.show(HAM);
    await pass(2000);
    jest.setSystemTime(Date.now() + byMs);
    log.shift(byMs);
    await pass(18_000);
    expect(totals()).toEqual({ Ham: { plays: 1, ms: 20_000 } });
  },
);

test('uploads oldest first, and drops the oldest when the queue is full', async () => {
  const { log, server } = startLog();
  const hours = Array.from({ length: MAX_QUEUED_BATCHES + 3 }, (_, hour) => hour + 1);
  for (const hour of hours) {
    jest.setSystemTime(START + hour * 3_600_000);
    log.show(HAM);
  }
  await pass(7000);
  expect(server.sent.map(({ start }) => (start - START) / 3_600_000)).toEqual([3, 4, 5]);
});

test('keeps apart what it showed while its tab was hidden', async () => {
  const { log, server } = startLog();
  log.show(HAM);
  await pass(7000);
  page.hidden = true;
  await pass(30_000);
  expect(server.sent.map(({ start, isHidden }) => [start - START, isHidden])).toEqual([
    [0, false],
    [5000, false],
    [10_000, true],
  ]);
});

test('leaves no timer after it is stopped, even during an upload', async () => {
  const { log, server } = startLog();
  server.answer = () => Promise.resolve().then(log.stop).then(server.accept);
  await pass(60_000);
  expect([server.sent.length, jest.getTimerCount()]).toEqual([1, 0]);
});
