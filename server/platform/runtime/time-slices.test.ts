import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { eventually } from '#server/testing/eventually.ts';
import { isBusy, isCrowded, pressing } from './right-of-way.ts';
import {
  asRequestOf,
  createPacer,
  giveWay,
  inLaterTurn,
  inOwnTurn,
  inSlices,
} from './time-slices.ts';

const block = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** After all that waits for no timer, however slow the machine is. */
const endOfTurn = () => new Promise((resolve) => process.nextTick(resolve));

const share = () => Promise.all(['one', 'other'].map((id) => asRequestOf(id, async () => {})));

const rest = () =>
  eventually(async () => {
    await share();
    expect(isCrowded()).toBe(false);
  });

async function crowd() {
  await share();
  // Asking first keeps earlier idle time from making up for this.
  isCrowded();
  block(100);
}

test('long work lets other work run, and a failure holds up nobody', async () => {
  let hasOtherRun = false;
  function* untilOtherRuns() {
    while (!hasOtherRun) yield;
    return 'done';
  }
  const long = inSlices(untilOtherRuns());
  await expect(inOwnTurn(() => JSON.parse('{'))).rejects.toThrow('JSON');
  setImmediate(() => (hasOtherRun = true));
  expect(await long).toBe('done');
});

test('a key rests after long work, also if that failed, and other keys go on meanwhile', async () => {
  const atPace = createPacer();
  let failedAt;
  const failure = atPace('heavy', () => {
    block(30);
    failedAt = performance.now();
    throw new Error('Refused');
  }).catch(({ message }) => message);
  const [again, other] = await Promise.all(
    ['heavy', 'light'].map((key) => atPace(key, () => performance.now())),
  );
  expect(await failure).toBe('Refused');
  expect(again - failedAt).toBeGreaterThan(90);
  expect(other).toBeLessThan(again);
});

test('a business with many long jobs takes no more turns than one with a single job', async () => {
  const order: string[] = [];
  const turnFor = (businessId: string) => inLaterTurn(() => order.push(businessId), businessId);
  await Promise.all(['busy', 'busy', 'busy', 'busy', 'quiet'].map(turnFor));
  expect(order.indexOf('quiet')).toBe(1);
});

test('long work stands back for another business’s request, but not for ever', async () => {
  const order: string[] = [];
  await rest();
  // With the clock stopped, a request stays short however busy the machine is.
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  let end;
  await asRequestOf('busy', async () => {});
  const request = asRequestOf('quiet', () => new Promise((resolve) => (end = resolve)));
  await Promise.all([
    inLaterTurn(() => order.push('other'), 'busy'),
    inLaterTurn(() => order.push('own'), 'quiet'),
    pressing(() => inLaterTurn(() => order.push('pressing'), 'busy')),
  ]);
  clock.mockRestore();
  end('saved');
  expect(order.at(-1)).toBe('other');
  expect(await request).toBe('saved');
});

test('on a shared thread that has had no rest, a loop waits unless it is pressing', async () => {
  const waitsATurn = async (run) => {
    await nextTurn();
    await crowd();
    return Promise.race([run().then(() => false), nextTurn(true)]);
  };
  expect(await waitsATurn(() => pressing(giveWay))).toBe(false);
  expect(await waitsATurn(giveWay)).toBe(true);
});

test('long work waits for the thread to rest, which pressing work does not', async () => {
  const order: string[] = [];
  await crowd();
  await Promise.all([
    inLaterTurn(() => order.push('long'), 'one'),
    endOfTurn().then(() => pressing(() => inLaterTurn(() => order.push('pressing')))),
  ]);
  expect(order).toEqual(['pressing', 'long']);
  await rest();
});

test('a busy business’s request waits behind its long work, but not behind all of it', async () => {
  let end;
  const download = asRequestOf('busy', () => new Promise((resolve) => (end = resolve)));
  await eventually(() => expect(isBusy('busy')).toBe(true));
  await crowd();
  const hog = setInterval(block, 0, 20);
  let done = 0;
  const slices = Array.from({ length: 100 }, () => inLaterTurn(() => (done += 1), 'busy'));
  let doneBefore;
  const request = asRequestOf('busy', async () => (doneBefore = done));
  await endOfTurn();
  const hasWaited = doneBefore === undefined;
  await request;
  clearInterval(hog);
  end();
  await Promise.all([download, ...slices]);
  expect(hasWaited).toBe(true);
  expect(doneBefore).toBeLessThan(100);
});

test('long work goes on though the thread never rests', async () => {
  await crowd();
  const hog = setInterval(block, 0, 20);
  const wasCrowded = await inLaterTurn(isCrowded, 'one');
  clearInterval(hog);
  expect(wasCrowded).toBe(true);
});

test('work in a turn keeps its caller’s context, whoever went before it', async () => {
  const member = new AsyncLocalStorage<string>();
  const turns = ['Ann', 'Bo'].map((name) =>
    member.run(name, () => inOwnTurn(() => member.getStore())),
  );
  expect(await Promise.all(turns)).toEqual(['Ann', 'Bo']);
});
