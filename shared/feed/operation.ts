import { z } from 'zod';
import { MAX_GROUPS } from '../catalogue/limits.ts';
import { contentSchema, newContentSchema } from '../content/content-schema.ts';
import { idSchema } from '../core/id.ts';
import { fault } from '../core/parse.ts';
import { STORED_STATUSES } from '../schedule/on-air.ts';
import { endSchema } from '../schedule/schedule.ts';

const status = z.enum(STORED_STATUSES, fault('The status must be draft, active or paused.'));

export const newItemSchema = z.object({
  content: newContentSchema,
  status: status.optional(),
  expiresAt: endSchema.nullish(),
});

/** A board's groups may have been renamed since it was removed. */
const restoredItemSchema = newItemSchema.extend({
  content: contentSchema,
  groupIds: z.array(idSchema).max(MAX_GROUPS).optional(),
});

/** Absent fields stay as they are; `null` clears an optional one. */
export const itemChangesSchema = z
  .object({
    // Checked once merged with the stored content, since the rules span fields.
    content: z.record(z.string(), z.unknown()).optional(),
    status: status.optional(),
    expiresAt: endSchema.nullish(),
  })
  .refine(
    (changes) => Object.keys(changes).length > 0,
    fault('Give content, status or expiresAt.'),
  );

const target = { id: idSchema, itemId: idSchema };
const place = { beforeId: idSchema.optional() };

/**
 * An edit is an intention, never a whole list: a stale tab cannot erase what it has not seen.
 * `id` makes a resend harmless.
 */
export const operationSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('add'), ...target, ...place, item: newItemSchema }),
    // Undo of a removal. Unlike `add`, it takes back an item whose start date has since passed.
    z.object({ kind: z.literal('restore'), ...target, ...place, item: restoredItemSchema }),
    z.object({
      kind: z.literal('edit'),
      ...target,
      changes: itemChangesSchema,
      /** What the sender saw in content fields and `expiresAt`, with `null` for nothing. */
      expected: z.record(z.string(), z.unknown()).optional(),
    }),
    z.object({ kind: z.literal('move'), ...target, ...place }),
    z.object({ kind: z.literal('remove'), ...target }),
  ],
  fault('The operation must be add, restore, edit, move or remove.'),
);

export type NewItem = z.output<typeof newItemSchema>;
export type ItemChanges = z.output<typeof itemChangesSchema>;
export type Operation = z.output<typeof operationSchema>;
