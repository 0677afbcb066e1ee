import { expect, it } from '@jest/globals';
import { createServerClock } from './server-clock.ts';

const AHEAD = 1_800_000_000_000;

function setUp() {
  let steady = 0;
  const clock = createServerClock(() => steady);
  const corrections: number[] = [];
  clock.onCorrection((byMs) => corrections.push(byMs));

  const serverOver = (trips) => async () => {
    const trip = trips.shift();
    if (!trip) throw new Error('No answer');
    const serverTime = AHEAD + steady + trip.out;
    steady += trip.out + trip.back;
    return serverTime;
  };
  const synchronise = (...trips) => clock.synchronise(serverOver(trips));
  const check = (trips) => clock.synchronise(serverOver(trips), true);
  const sleep = (ms) => clock.assume(clock.now() - ms);
  return { synchronise, check, sleep, corrections, error: () => clock.now() - (AHEAD + steady) };
}

it('believes the quickest round trip, and reports one correction', async () => {
  const { synchronise, corrections, error } = setUp();
  await synchronise({ out: 900, back: 10 }, { out: 20, back: 20 }, { out: 10, back: 700 });
  expect(error()).toBe(0);
  expect(corrections).toEqual([AHEAD]);
});

it('uses the answers that came, and keeps its estimate when none does', async () => {
  const { synchronise, corrections, error } = setUp();
  await synchronise({ out: 5, back: 5 });
  await synchronise();
  expect(error()).toBe(0);
  expect(corrections).toHaveLength(1);
});

it('takes the quickest way out and the quickest way back from different trips', async () => {
  const { synchronise, error } = setUp();
  await synchronise({ out: 2, back: 400 }, { out: 90, back: 2 });
  expect(error()).toBe(0);
});

it('is not led astray by a reading taken while the page was busy', async () => {
  const { synchronise, corrections } = setUp();
  await synchronise({ out: 3, back: 3 });
  await synchronise({ out: 3, back: 600 }, { out: 3, back: 250 });
  expect(corrections).toHaveLength(1);
});

it('ends a check at one answer that bears the estimate out, however slow', async () => {
  const { synchronise, check, corrections } = setUp();
  await synchronise({ out: 3, back: 3 });
  const trips = [
    { out: 900, back: 1 },
    { out: 1, back: 1 },
  ];
  expect(await check(trips)).toBe(true);
  expect(trips).toHaveLength(1);
  expect(corrections).toHaveLength(1);
});

it('carries a check on when the estimate is only a guess', async () => {
  const { synchronise, check, sleep, error } = setUp();
  await synchronise({ out: 3, back: 3 });
  sleep(200);
  await check([
    { out: 1, back: 900 },
    { out: 2, back: 1 },
  ]);
  expect(error()).toBe(0);
});

it('carries a check on when the server contradicts the estimate', async () => {
  const clock = createServerClock(() => 0);
  await clock.synchronise(async () => AHEAD);
  await clock.synchronise(async () => AHEAD + 40, true);
  expect(clock.now()).toBe(AHEAD + 40);
});

it('starts afresh when the server contradicts what was known', async () => {
  const clock = createServerClock(() => 0);
  await clock.synchronise(async () => AHEAD);
  await clock.synchronise(async () => AHEAD - 60_000);
  expect(clock.now()).toBe(AHEAD - 60_000);
});
