import { z } from 'zod';
import { CONTENT_TYPES } from '../../content/content.ts';
import { MAX_TITLE_LENGTH } from '../../content/limits.ts';
import { idSchema } from '../../core/id.ts';
import { nameSchema } from '../../core/name.ts';
import { Refusal } from '../../core/refusal.ts';
import { textSchema } from '../../core/text.ts';
import { MAX_ZONES } from '../../layouts/limits.ts';
import { DAY_MS } from '../../schedule/zone.ts';
import {
  sliceBatch,
  type Play,
  type PlayBatch,
  type PlayedItem,
  type PlayedZone,
} from './batch.ts';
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
const zoneSchema = z.object({
  layout: nameSchema(),
  number: z.int().min(1).max(MAX_ZONES),
  percent: z.number().min(0).max(100),
});
const playSchema = z.tuple([natural, natural, natural, z.literal([0, 1]), natural.optional()]);

/** An item, zone or play that is not valid is read as null, so it costs its batch nothing else. */
export const sentBatchSchema = z.object({
  id: idSchema,
  pageId: idSchema.optional(),
  isHidden: z.boolean().optional(),
  start: z.int(),
  ms: natural.max(MAX_BATCH_MS, TOO_LONG),
  // No message has room for more that are valid, and each that is not takes time to refuse.
  items: z.array(itemSchema.nullable().catch(null)).max(2000),
  zones: z.array(zoneSchema.nullable().catch(null)).max(2000).optional(),
  plays: z.array(playSchema.nullable().catch(null)).max(7000),
});

export type SentBatch = z.output<typeof sentBatchSchema>;

const endOf = ([, offsetMs, ms]: Play): number => offsetMs + ms;

function placeIn<Entry>(places: Map<Entry, number>, entry: Entry): number {
  const place = places.get(entry) ?? places.size;
  places.set(entry, place);
  return place;
}

/** Leaves out the plays that name nothing, lie outside the batch, or overlap another of their zone. */
function withValidPlays({ zones: sentZones, ...sent }: SentBatch): PlayBatch {
  const items = new Map<PlayedItem, number>();
  const zones = new Map<PlayedZone, number>();
  const plays: Play[] = [];
  const reached = new Map<number | undefined, number>();
  // Taking the one that ends first keeps the most, so a play that is too long displaces no other.
  const byEnd = sent.plays
    .filter((play) => play !== null)
    .sort((one, other) => endOf(one) - endOf(other) || one[1] - other[1]);
  for (const play of byEnd) {
    const [sentPlace, offsetMs, ms, count, zonePlace] = play;
    const item = sent.items[sentPlace];
    const zone = zonePlace === undefined ? undefined : (sentZones?.[zonePlace] ?? null);
    if (!item || zone === null) continue;
    if (offsetMs < (reached.get(zonePlace) ?? 0) || endOf(play) > sent.ms) continue;
    const kept: Play = [placeIn(items, item), offsetMs, ms, count];
    if (zone) kept[4] = placeIn(zones, zone);
    plays.push(kept);
    reached.set(zonePlace, endOf(play));
  }
  const batch = { ...sent, items: [...items.keys()], plays };
  return zones.size > 0 ? { ...batch, zones: [...zones.keys()] } : batch;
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
