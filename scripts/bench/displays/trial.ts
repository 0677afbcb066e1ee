import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { newPassword } from '#server/platform/runtime/random.ts';
import { median, timed } from '../statistics.ts';
import { residentMemory } from '../watch-memory.ts';
import type { Contender } from './contenders.ts';
import { createCrowd, type Display } from './crowd.ts';
import { openOwnerSocket, watchReceipts } from './receipts.ts';
import type { Seeded } from './seed.ts';

const EDITS = 7;
const SETTLE_MS = 1000;
const BETWEEN_EDITS_MS = 250;

export interface Layout extends Seeded {
  /** For each business. */
  displays: number;
  isPaired: boolean;
}

export interface Figures {
  editMs: number;
  connectMs: number;
  kilobytesEach: number;
  /** From the edit until the owner sees every receipt. */
  receiptsMs?: number;
}

/** The businesses take turns, as they do when a server comes back. */
function displaysOf({ businesses, displays, isPaired }: Layout): Display[] {
  return Array.from({ length: displays }, (_, index) =>
    businesses.map(({ name, screenTokens }) => ({
      business: name,
      screenToken: isPaired ? screenTokens[index] : undefined,
    })),
  ).flat();
}

async function settledKilobytes(pid: number): Promise<number> {
  await sleep(SETTLE_MS);
  return (await residentMemory(pid)).server * 1024;
}

/** Connects every display to a fresh server, then edits the first business's feed. */
export async function runTrial(
  contender: Contender,
  layout: Layout,
  lifetime: Lifetime,
): Promise<Figures & { feed: string }> {
  const crowd = createCrowd(contender);
  lifetime.onEnd(async () => crowd.close());
  const displays = displaysOf(layout);
  // The first request loads code and opens the database's connections.
  await contender.edit(layout, 'Warming up');

  const before = await settledKilobytes(contender.pid);
  const connectMs = await timed(() => crowd.connect(displays));
  const kilobytesEach = ((await settledKilobytes(contender.pid)) - before) / displays.length;

  const awaitReceipts =
    layout.isPaired && watchReceipts(openOwnerSocket(contender.url, layout.cookie, lifetime));
  if (awaitReceipts) await awaitReceipts(layout.displays);

  const [edits, receipts]: [number[], number[]] = [[], []];
  for (let made = 0; made < EDITS; made += 1) {
    await sleep(BETWEEN_EDITS_MS);
    const title = newPassword();
    const heard = crowd.hear(title, layout.displays);
    const startedAt = performance.now();
    const answered = contender.edit(layout, title);
    await Promise.all([answered, heard.then(() => edits.push(performance.now() - startedAt))]);
    if (!awaitReceipts) continue;
    await awaitReceipts(layout.displays);
    receipts.push(performance.now() - startedAt);
  }

  const receiptsMs = awaitReceipts ? median(receipts) : undefined;
  return { editMs: median(edits), connectMs, kilobytesEach, receiptsMs, feed: crowd.firstFeed() };
}
