import { setTimeout as sleep } from 'node:timers/promises';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { newPassword } from '#server/platform/runtime/random.ts';
import { median, timed } from '../statistics.ts';
import { residentMemory } from '../watch-memory.ts';
import type { Contender } from './contenders.ts';
import { anonymousDisplay, createCrowd, type Display } from './crowd.ts';
import { createFleet } from './fleet.ts';
import { ownProcessorMs, processorMs } from './processor-time.ts';
import { openOwnerSocket, watchReceipts } from './receipts.ts';
import type { Seeded } from './seed.ts';

const EDITS = 7;
const SETTLE_MS = 1000;
const BETWEEN_EDITS_MS = 250;

export interface Layout extends Seeded {
  isPaired: boolean;
}

export interface Figures {
  editMs: number;
  connectMs: number;
  kilobytesEach: number;
  /** Before any display connects. Room that is spare in this hides some of the growth. */
  startMegabytes: number;
  /** From the edit until the owner sees every receipt. */
  receiptsMs?: number;
  /** Processor time. The client is not the limit while it has time to spare. */
  connectServerMs: number;
  connectClientMs: number;
  editClientMs: number;
}

/** The businesses take turns, as they do when a server comes back. */
const anonymousOf = ({ businesses }: Layout): Display[] =>
  businesses[0].screenTokens.flatMap(() => businesses.map(({ name }) => anonymousDisplay(name)));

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
  const { url, pid } = contender;
  const crowd = createCrowd(contender);
  lifetime.onEnd(async () => crowd.close());
  const fleet = layout.isPaired ? createFleet(url, layout.businesses, lifetime) : undefined;
  const displays = fleet?.screens ?? anonymousOf(layout);
  const editedCount = layout.businesses[0].screenTokens.length;
  // The first request loads code and opens the database's connections.
  await contender.edit(layout, 'Warming up');

  const before = await settledKilobytes(pid);
  const [serverBefore, clientBefore] = [await processorMs(pid), ownProcessorMs()];
  const connectMs = await timed(() => crowd.connect(displays).then(fleet?.whenReady));
  const connectClientMs = ownProcessorMs() - clientBefore;
  const connectServerMs = (await processorMs(pid)) - serverBefore;
  const kilobytesEach = ((await settledKilobytes(pid)) - before) / displays.length;

  fleet?.play();
  const awaitReceipts = fleet && watchReceipts(openOwnerSocket(url, layout.cookie, lifetime));
  await awaitReceipts?.(editedCount);

  const [edits, editClients, receipts]: [number[], number[], number[]] = [[], [], []];
  for (let made = 0; made < EDITS; made += 1) {
    await sleep(BETWEEN_EDITS_MS);
    const title = newPassword();
    const [startedAt, usedBefore] = [performance.now(), ownProcessorMs()];
    const heard = crowd.hear(title, editedCount).then(() => {
      edits.push(performance.now() - startedAt);
      editClients.push(ownProcessorMs() - usedBefore);
    });
    await Promise.all([contender.edit(layout, title), heard]);
    if (!awaitReceipts) continue;
    await awaitReceipts(editedCount);
    receipts.push(performance.now() - startedAt);
  }
  crowd.requireNoFault();
  fleet?.requireNoFault();

  return {
    editMs: median(edits),
    connectMs,
    kilobytesEach,
    startMegabytes: before / 1024,
    receiptsMs: fleet && median(receipts),
    connectServerMs,
    connectClientMs,
    editClientMs: median(editClients),
    feed: crowd.firstFeed(),
  };
}
