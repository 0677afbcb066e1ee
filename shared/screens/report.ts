import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { MAX_ZONES } from '../layouts/limits.ts';
import { MAX_ERROR_LENGTH, MAX_TAKEOVERS } from './limits.ts';

const count = z.int().min(0).max(1_000_000);

const feed = z.object({ id: idSchema, revision: z.int().min(0) }).nullable();
const downloads = z.object({ held: count, total: count, isStreaming: z.boolean() });

const zoneSchema = z.object({ id: idSchema, feed, downloads, itemId: idSchema.nullable() });

/** What a screen says of itself: whole each time, on connect and whenever any of it changes. */
export const screenReportSchema = z.object({
  /** The feed that it has applied, once it has one. */
  feed,
  /** That revision's files. A screen with no room to keep them streams instead. */
  downloads,
  /** `welcome` is an idle kiosk with no item on, and `unsupported` one whose browser is too old. */
  showing: z.enum([
    'item',
    'nothing',
    'dark',
    'takeover',
    'ordering',
    'welcome',
    'pickup',
    'unsupported',
  ]),
  /** The item that is really drawn, while `showing` is `item`. */
  itemId: idSchema.nullable(),
  /** With a layout, each zone that has a feed. `feed` and `itemId` above are then the first's. */
  zones: z.array(zoneSchema).max(MAX_ZONES).optional(),
  /** Those that it holds, newest first, from which follows what it shows while offline. */
  takeovers: z
    .array(z.object({ id: idSchema, expiresAt: z.iso.datetime().max(24).nullable() }))
    .max(MAX_TAKEOVERS)
    .optional(),
  /** Only while its browser keeps it from playing the sound that it was told to. */
  isSoundRefused: z.boolean().optional(),
  /** Once it is able to show calls: what its browser says to their chime. */
  chime: z.enum(['allowed', 'refused', 'untried']).optional(),
  width: count,
  height: count,
  build: z.string().max(64),
  lastError: z
    .object({
      message: z.string().max(MAX_ERROR_LENGTH),
      at: z.iso.datetime(),
      /** The same as a code and the item's title, for readers in other languages. */
      cause: z
        .object({ code: z.string().max(32), title: z.string().max(MAX_ERROR_LENGTH) })
        .optional(),
    })
    .nullable(),
});

export type ZoneReport = z.output<typeof zoneSchema>;
export type ScreenReport = z.output<typeof screenReportSchema>;
