import type { Socket } from 'socket.io-client';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import type { Play, PlayBatch } from '#shared/reports/plays/batch.ts';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, startOfDay } from '#shared/schedule/zone.ts';
import type { Shop } from '../start-shop.ts';
import { connectScreen, upload } from './stand-in.ts';

const SCREENS = 50;
const DAYS = 40;
const PLAYS_A_DAY = 500;
const ITEMS = 10;
const PLAY_MS = 10_000;
const SMALL_BATCHES = 20;
const RUNS = 5;

function batchAt(start: number, length: number): PlayBatch {
  const items = Array.from({ length: Math.min(length, ITEMS) }, (_, index) => ({
    id: `item-${index}`,
    title: `Offer number ${index}`,
    type: 'announcement' as const,
  }));
  const plays = Array.from({ length }, (_, turn): Play => [
    turn % ITEMS,
    turn * PLAY_MS,
    PLAY_MS,
    1,
  ]);
  return { id: String(start), start, ms: length * PLAY_MS, items, plays };
}

/** All screens at once, each one batch at a time. */
async function uploadAll(sockets: Socket[], batches: PlayBatch[]): Promise<void> {
  await Promise.all(
    sockets.map(async (socket) => {
      for (const batch of batches) await upload(socket, batch);
    }),
  );
}

async function time(label: string, runs: number, work: () => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  for (let run = 0; run < runs; run += 1) {
    const startedAt = performance.now();
    await work();
    times.push(Math.round(performance.now() - startedAt));
  }
  const median = times.sort((one, other) => one - other)[Math.floor(runs / 2)];
  console.log(`${label}: ${median} ms${runs > 1 ? ` (slowest ${times.at(-1)})` : ''}`);
}

function requireCount(what: string, actual: number, expected: number): void {
  if (actual !== expected) throw new StartupError(`${actual} ${what}, instead of ${expected}.`);
}

/** Uploads a million plays as screens would, then times the reports. */
export async function timeReports(shop: Shop, lifetime: Lifetime): Promise<void> {
  console.log('\nReports on plays');
  const { call, download } = shop;
  const screens = [];
  for (let count = 1; count <= SCREENS; count += 1) {
    screens.push(await connectScreen(shop, { name: `Screen ${count}` }, lifetime));
  }
  const sockets = screens.map(({ socket }) => socket);

  const daysAgo = (count: number): number => startOfDay(Date.now()) - count * DAY_MS;
  const last = (days: number): string => `from=${dateOf(daysAgo(days))}&to=${dateOf(daysAgo(1))}`;
  const total = SCREENS * DAYS * PLAYS_A_DAY;
  const full = Array.from({ length: DAYS }, (_, day) => batchAt(daysAgo(DAYS - day), PLAYS_A_DAY));
  await time(`Upload ${total} plays`, 1, () => uploadAll(sockets, full));

  for (const [label, query, plays] of [
    [`${DAYS} days`, last(DAYS), total],
    ['366 days', last(366), total],
    ['7 days', last(7), (total / DAYS) * 7],
    ['one screen', `${last(DAYS)}&screenId=${screens[0]?.id}`, total / SCREENS],
  ] as const) {
    await time(`Report, ${label}`, RUNS, async () => {
      const { totals } = await call<PlayReport>('GET', `/api/plays?${query}`);
      requireCount('plays', totals.plays, plays);
    });
  }

  for (const [name, runs, rows] of [
    ['daily-totals', RUNS, SCREENS * DAYS * ITEMS],
    ['every-play', 1, total],
  ] as const) {
    await time(`Export ${name}, ${rows} rows`, runs, async () => {
      const csv = await download(`/api/plays/${name}.csv?${last(DAYS)}`);
      requireCount('rows', csv.trim().split('\n').length - 1, rows);
    });
  }

  const small = Array.from({ length: SMALL_BATCHES }, (_, turn) =>
    batchAt(daysAgo(0.5) + turn * 2 * PLAY_MS, 2),
  );
  await time(`Upload ${SCREENS * SMALL_BATCHES} two-play batches`, 1, () =>
    uploadAll(sockets, small),
  );
}
