import { z } from 'zod';
import { CONTENT_TYPES } from '../../content/content.ts';
import { MAX_TITLE_LENGTH } from '../../content/limits.ts';
import { idSchema } from '../../core/id.ts';
import { Refusal } from '../../core/refusal.ts';
import { textSchema } from '../../core/text.ts';
import { DAY_MS } from '../../schedule/zone.ts';
import { sliceBatch, type Play, type PlayBatch, type PlayedItem } from './batch.ts';
import { MAX_BATCH_MS, MAX_CLOCK_LEAD_MS, RETENTION_DAYS } from './limits.ts';
import { msg } from '../../core/message.ts';
import { fault } from '../../core/parse.ts';

const TOO_LONG = fault('A batch covers at most {hours} hours.', {
  hours: MAX_BATCH_MS / 3_600_000,
});

const natural = z.int().min(0);
const itemSchema = z.object({
  id: idSchema,
  title: textSchema(msg('The title'), MAX_TITLE_LENGTH),
  type: z.enum(CONTENT_TYPES),
});
const playSchema = z.tuple([natural, natural, natural, z.literal([0, 1])]);

/** An item or a play that is not valid is read as null, so that it costs its batch nothing else. */
export const sentBatchSchema = z.object({
  id: idSchema,
  pageId: idSchema.optional(),
  isHidden: z.boolean().optional(),
  start: z.int(),
  ms: natural.max(MAX_BATCH_MS, TOO_LONG),
  // No message has room for more that are valid, and each that is not takes time to refuse.
  items: z.array(itemSchema.nullable().catch(null)).max(2000),
  plays: z.array(playSchema.nullable().catch(null)).max(7000),
});

export type SentBatch = z.output<typeof sentBatchSchema>;

const endOf = ([, offsetMs, ms]: Play): number => offsetMs + ms;

/** Leaves out the plays that name no item, lie outside the batch, or overlap another. */
function withValidPlays(sent: SentBatch): PlayBatch {
  const places = new Map<PlayedItem, number>();
  const plays: Play[] = [];
  let reached = 0;
  // Taking the one that ends first keeps the most, so a play that is too long displaces no other.
  const byEnd = sent.plays
    .filter((play) => play !== null)
    .sort((one, other) => endOf(one) - endOf(other) || one[1] - other[1]);
  for (const play of byEnd) {
    const [sentPlace, offsetMs, ms, count] = play;
    const item = sent.items[sentPlace];
    if (!item || offsetMs < reached || endOf(play) > sent.ms) continue;
    const place = places.get(item) ?? places.size;
    places.set(item, place);
    plays.push([place, offsetMs, ms, count]);
    reached = endOf(play);
  }
  return { ...sent, items: [...places.keys()], plays };
}

/**
 * As much of a batch as can be true. An older batch may have been counted and since forgotten, so
 * it is never counted.
 */
export function acceptedPart(sent: SentBatch, now: number): PlayBatch {
  const earliest = now - RETENTION_DAYS * DAY_MS;
  const part = sliceBatch(withValidPlays(sent), [earliest, now + MAX_CLOCK_LEAD_MS]);
  if (part) return part;
  throw new Refusal(
    'invalid-input',
    sent.start < earliest
      ? msg('Plays over {days} days old are not counted.', { days: RETENTION_DAYS })
      : msg('Plays in the future are not counted.'),
  );
}
