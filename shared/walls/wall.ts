import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { instantReply } from '../core/replies.ts';
import { ROTATIONS } from '../screens/limits.ts';
import { DEFAULT_INCHES, MAX_GAP_MM, MAX_INCHES, MAX_PANELS } from './limits.ts';
import { MAX_PATTERN_SCREENS, MAX_WALL_SIDE, MIN_INCHES } from './limits.ts';

const BAD_SIDE = fault('A wall has 1 to {most, number} columns, and 1 to {most, number} rows.', {
  most: MAX_WALL_SIDE,
});
const BAD_SIZE = fault('A screen’s size must be from {least, number} to {most, number} inches.', {
  least: MIN_INCHES,
  most: MAX_INCHES,
});
const BAD_GAP = fault('The gap between two pictures must be from 0 to {most, number} mm.', {
  most: MAX_GAP_MM,
});
const TOO_MANY_PANELS = fault('A wall can have at most {most, number} screens.', {
  most: MAX_PANELS,
});

const side = z.int(BAD_SIDE).min(1, BAD_SIDE).max(MAX_WALL_SIDE, BAD_SIDE);
export const inchesSchema = z.number(BAD_SIZE).min(MIN_INCHES, BAD_SIZE).max(MAX_INCHES, BAD_SIZE);
export const gapSchema = z.number(BAD_GAP).min(0, BAD_GAP).max(MAX_GAP_MM, BAD_GAP);
const rotation = z.literal(ROTATIONS, fault('The rotation must be 0, 90, 180 or 270.'));

/** How the panels hang. */
const arrangementSchema = z.object({
  columns: side,
  rows: side,
  screenIds: z
    .array(idSchema.nullable())
    .max(MAX_PANELS, TOO_MANY_PANELS)
    .describe('Row by row, from the top left. Null is an empty place.'),
  rotations: z
    .array(rotation)
    .max(MAX_PANELS, TOO_MANY_PANELS)
    .describe('Degrees clockwise, for each place. When absent, each screen keeps its own.'),
  inches: inchesSchema.describe(`A panel’s diagonal. ${DEFAULT_INCHES} by default.`),
  columnGapMm: gapSchema.describe('From one picture to the one beside it. 0 by default.'),
  rowGapMm: gapSchema.describe('From one picture to the one below it. 0 by default.'),
});

const settingsSchema = arrangementSchema.extend({
  name: nameSchema(msg('Please give the wall a name.')),
  feedId: idSchema.describe('What it plays while it has no layout.'),
  layoutId: idSchema.nullable().describe('A `feedId` without this takes the layout off.'),
  soundScreenId: idSchema.nullable().describe('The one panel whose videos are heard.'),
  isDarkWhenClosed: z.boolean(),
});

export const wallChangesSchema = settingsSchema.partial().strict();
export const newWallSchema = wallChangesSchema.required({
  name: true,
  columns: true,
  rows: true,
  screenIds: true,
});
export const wallReply = settingsSchema
  .extend({ id: z.string(), name: z.string(), shopId: z.string() })
  .meta({ id: 'Wall' });

export const newPatternSchema = z
  .object({
    id: idSchema.optional().describe('Of a pattern to replace.'),
    screenIds: z
      .array(idSchema.nullable())
      .max(MAX_PATTERN_SCREENS)
      .describe(
        'Those that show it. They are numbered from 1, in this order. Null skips a number.',
      ),
    trial: arrangementSchema
      .strict()
      .optional()
      .describe('Settings to try. They are not saved, and only the pattern follows them.'),
  })
  .strict();
export const patternReply = z.object({ id: z.string(), endsAt: instantReply });

export type Rotation = z.output<typeof rotation>;
export type Arrangement = z.output<typeof arrangementSchema>;
export type WallSettings = z.output<typeof settingsSchema>;
export type WallChanges = z.output<typeof wallChangesSchema>;
export type NewWall = z.output<typeof newWallSchema>;
export type Wall = z.output<typeof wallReply>;
export type NewPattern = z.output<typeof newPatternSchema>;

/** A display, as the pages about walls know it. */
export interface WallScreen {
  id: string;
  name: string;
  feedId: string;
  isDarkWhenClosed: boolean;
  playsSound: boolean;
  online: boolean;
  rotation: Rotation;
  /** Its window's width over its height, before any rotation. Null until it has reported. */
  aspect: number | null;
  wallId: string | null;
  /** Of the last test pattern that it was given, unless that has been ended. */
  patternId: string | null;
}
