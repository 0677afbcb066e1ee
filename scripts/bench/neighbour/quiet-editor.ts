// A process of its own, so that the other business's replies cannot delay its clock.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { ownerAt } from '../owner.ts';
import type { Quiet } from './seed.ts';

const EVERY_MS = 50;
const PATIENCE_MS = 10_000;

export interface Shift extends Quiet {
  url: string;
  durationMs: number;
}

export interface Edit {
  /** From when it was due until its reply and its screen's update, or until it was given up. */
  ms: number;
  isDone: boolean;
}

const endsInTime = (work: Promise<unknown>): Promise<boolean> =>
  Promise.race([work.then(() => true), sleep(PATIENCE_MS, false)]).catch(() => false);

async function edit({ url, cookie, feeds, durationMs }: Shift): Promise<Edit[]> {
  const { call } = ownerAt(url, 'Quiet', cookie);
  const editors = feeds.map(async ({ itemPath, screenToken }) => {
    const screen = io(url, { auth: { screenToken }, transports: ['websocket'], forceNew: true });
    let held = 0;
    screen.on('feed-changed', ({ revision }: { revision: number }) => (held = revision));
    const nextFeed = (): Promise<unknown> =>
      new Promise((done) => screen.once('feed-changed', done));
    await nextFeed();
    return async (title: string) => {
      const saved = await call<{ revision: number }>('PATCH', itemPath, { content: { title } });
      // oxlint-disable-next-line no-unmodified-loop-condition -- the listener changes it
      while (held < saved.revision) await nextFeed();
    };
  });
  await endsInTime(Promise.all(editors));

  const start = performance.now();
  const times = Array.from({ length: durationMs / EVERY_MS }, async (_, turn) => {
    // No edit waits for the one before it, which would hide all but one of a stall's victims.
    const due = start + turn * EVERY_MS;
    await sleep(Math.max(0, due - performance.now()));
    const saving = editors[turn % editors.length]?.then((save) => save(`Edit ${Date.now()}`));
    const isDone = saving !== undefined && (await endsInTime(saving));
    return { ms: performance.now() - due, isDone };
  });
  return Promise.all(times);
}

const [shift] = (await once(process, 'message')) as [Shift];
process.send?.(await edit(shift), () => process.exit());
