import { z } from 'zod';
import { MAX_TITLE_LENGTH } from '../feed/limits.ts';
import { idSchema } from '../protocol/id.ts';
import { Refusal } from '../protocol/refusal.ts';
import { DAY_MS } from '../schedule/zone.ts';
import { textSchema } from '../text.ts';
import type { PlayBatch } from './batch.ts';
import { MAX_BATCH_MS, MAX_CLOCK_LEAD_MS, RETENTION_DAYS } from './limits.ts';

const TOO_LONG = `A batch covers at most ${MAX_BATCH_MS / 3_600_000} hours.`;

const natural = z.int().min(0);
const itemSchema = z.object({
  id: idSchema,
  title: textSchema('The title', MAX_TITLE_LENGTH),
  type: z.enum(['announcement', 'image', 'video', 'menu']),
});

function playsFit({ ms, plays }: PlayBatch): boolean {
  let end = 0;
  for (const [, offsetMs, playMs] of plays) {
    if (offsetMs < end) return false;
    end = offsetMs + playMs;
  }
  return end <= ms;
}

function itemsMatch({ items, plays }: PlayBatch): boolean {
  const used = new Set(plays.map(([item]) => item));
  return used.size === items.length && items.every((_, place) => used.has(place));
}

export const playBatchSchema: z.ZodType<PlayBatch> = z
  .object({
    id: idSchema,
    pageId: idSchema.optional(),
    start: z.int(),
    ms: natural.max(MAX_BATCH_MS, TOO_LONG),
    items: z.array(itemSchema),
    plays: z.array(z.tuple([natural, natural, natural, z.literal([0, 1])])),
  })
  .refine(playsFit, 'Plays must follow one another, inside the time that their batch covers.')
  .refine(itemsMatch, 'A batch must list exactly the items that its plays name.');

/** An older batch may have been counted and since forgotten, so it is never counted. */
export function requireTimely({ start, ms }: PlayBatch, now: number): void {
  if (start < now - RETENTION_DAYS * DAY_MS) {
    throw new Refusal('invalid-input', `Plays over ${RETENTION_DAYS} days old are not counted.`);
  }
  if (start + ms > now + MAX_CLOCK_LEAD_MS) {
    throw new Refusal('invalid-input', 'Plays in the future are not counted.');
  }
}
