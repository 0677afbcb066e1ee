import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg, type Message } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { faultIn } from './geometry.ts';
import { ORIENTATIONS, SHOWN, type Layout } from './layout.ts';
import { MAX_ZONES } from './limits.ts';

const percent = z.number().describe('In percent of the screen, less its strip.');

const zoneFields = {
  x: percent,
  y: percent,
  width: percent,
  height: percent,
  feedId: idSchema.optional().describe('A zone has either this or `shows`.'),
  shows: z.enum(SHOWN).optional(),
};

const newZoneSchema = z.object({
  id: idSchema.optional().describe('Given by the server when absent.'),
  ...zoneFields,
});

export type NewZone = z.output<typeof newZoneSchema>;

function faultInContent(zones: readonly NewZone[]): Message | undefined {
  for (const [index, { id, feedId, shows }] of zones.entries()) {
    const zone = index + 1;
    if (!feedId && !shows) return msg('Zone {zone} needs a feed.', { zone });
    if (feedId && shows) return msg('Zone {zone} can show a feed or numbers, not both.', { zone });
    if (id && zones.findIndex((other) => other.id === id) < index)
      return msg('Zone {zone} has the same id as another.', { zone });
  }
  return undefined;
}

const ZONE_COUNT = fault('A layout has 1 to {limit} zones.', { limit: MAX_ZONES });

const zonesSchema = z
  .array(newZoneSchema)
  .min(1, ZONE_COUNT)
  .max(MAX_ZONES, { error: ZONE_COUNT, abort: true })
  .superRefine((zones, context) => {
    const reason = faultIn(zones) ?? faultInContent(zones);
    if (reason) context.addIssue({ code: 'custom', message: fault(reason) });
  });

const sourceId = idSchema.optional().describe('A news source, for headlines.');
const isOn = z.boolean().default(false);

const fields = {
  name: nameSchema(msg('Please give the layout a name.')),
  orientation: z.enum(ORIENTATIONS).optional().describe('`landscape` at first.'),
  zones: zonesSchema,
  strip: z
    .strictObject({ hasLogo: isOn, hasClock: isOn, hasDate: isOn, sourceId })
    .nullable()
    .optional()
    .describe('Keeps the strip on. With null, it comes only for messages.'),
};

export const newLayoutSchema = z.object(fields);

export const layoutChangesSchema = z
  .strictObject({
    ...fields,
    revision: z.int().describe('Refuses the change if the layout is no longer at this one.'),
  })
  .partial();

export type NewLayout = z.output<typeof newLayoutSchema>;
export type LayoutChanges = z.output<typeof layoutChangesSchema>;

export const layoutReply = z
  .toZod<Layout>()(
    z.object({
      id: z.string(),
      revision: z.int(),
      name: z.string(),
      orientation: z.enum(ORIENTATIONS),
      zones: z.array(z.object({ id: z.string(), ...zoneFields })),
      strip: z
        .object({ hasLogo: z.boolean(), hasClock: z.boolean(), hasDate: z.boolean(), sourceId })
        .nullable(),
    }),
  )
  .meta({ id: 'Layout' });
