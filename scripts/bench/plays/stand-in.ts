import { randomInt } from 'node:crypto';
import { io, type Socket } from 'socket.io-client';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { DEFAULT_DURATION_SECONDS } from '#shared/content/limits.ts';
import type { Reply } from '#shared/protocol/events.ts';
import { sliceBatch, type Play, type PlayBatch } from '#shared/reports/plays/batch.ts';
import type { PlayedItem, PlayReceipt } from '#shared/reports/plays/batch.ts';
import type { Span } from '#shared/reports/plays/spans.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import type { Shop } from '../start-shop.ts';

export const ITEM_MS = DEFAULT_DURATION_SECONDS * 1000;
/** How late a slow TV may draw an item. */
const JITTER_MS = 250;
const ANSWER_MS = 30_000;

/** As long as the player's own. */
const idAt = (time: number): string =>
  `${time.toString(36)}-${Math.random().toString(36).slice(2)}`;

export async function connectScreen(
  { url, call }: Shop,
  fields: { name: string; feedId?: string },
  lifetime: Lifetime,
): Promise<{ id: string; socket: Socket }> {
  const { id, token } = await call<ScreenLink>('POST', '/api/screens', fields);
  const auth = { screenToken: token };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true });
  lifetime.onEnd(async () => socket.close());
  return { id, socket };
}

export async function upload(socket: Socket, batch: PlayBatch): Promise<PlayReceipt> {
  const sending = socket.timeout(ANSWER_MS).emitWithAck('log-plays', batch);
  const reply = (await sending) as Reply<PlayReceipt>;
  if ('error' in reply) throw new StartupError(`Plays were refused: ${reply.error.message}`);
  return reply.result;
}

/** All that a screen plays in a span, with each zone going round a loop of its own. */
export function playThrough(loops: PlayedItem[][], [start, end]: Span): PlayBatch {
  const items = loops.flat();
  const isZoned = loops.length > 1;
  const plays = loops.flatMap((loop, zone) => {
    const first = loops.slice(0, zone).flat().length;
    const length = Math.floor((end - start) / ITEM_MS);
    const starts = Array.from({ length }, (_, turn) => turn * ITEM_MS + randomInt(JITTER_MS));
    return starts.map((offsetMs, turn) => {
      const ms = (starts[turn + 1] ?? end - start) - offsetMs;
      const play: Play = [first + (turn % loop.length), offsetMs, ms, 1];
      if (isZoned) play[4] = zone;
      return play;
    });
  });
  const percent = Math.floor(100 / loops.length);
  const zones = loops.map((_, zone) => ({ layout: 'Shop window', number: zone + 1, percent }));
  const ids = { id: 'whole', pageId: idAt(start), isHidden: false };
  return { ...ids, start, ms: end - start, items, plays, ...(isZoned && { zones }) };
}

/** What the screen uploads for one span of that. */
export function batchFrom(whole: PlayBatch, span: Span): PlayBatch {
  return { ...whole, ...sliceBatch(whole, span), id: idAt(span[0]) };
}
