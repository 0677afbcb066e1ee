import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { fault } from '../core/parse.ts';
import { instantReply } from '../core/replies.ts';
import type { Layout } from '../layouts/layout.ts';
import type { Alert } from './alert.ts';
import { KIOSK_TICKETS, ROTATIONS, SCREEN_ROLES } from './limits.ts';
import type { PanelPlace, TestPattern } from './panel.ts';
import { screenReportSchema } from './report.ts';
import type { Shop } from './shop.ts';
import type { Takeover } from './takeover.ts';

const settingsSchema = z.object({
  name: nameSchema(msg('Please give the screen a name.')),
  shopId: idSchema,
  feedId: idSchema,
  /** It takes the place of the feed, which is kept for when the layout is taken off. */
  layoutId: idSchema.nullable(),
  /** Degrees clockwise by which the picture is turned. */
  rotation: z.literal(ROTATIONS, fault('The rotation must be 0, 90, 180 or 270.')),
  isDarkWhenClosed: z.boolean(),
  playsSound: z.boolean(),
  tickets: z
    .enum(KIOSK_TICKETS, fault('Tickets must be off, on-request or automatic.'))
    .optional()
    .describe('Whether a kiosk prints the customer’s ticket. Off, when absent.'),
});

export const newScreenSchema = settingsSchema
  .partial()
  .extend({
    name: settingsSchema.shape.name,
    role: z
      .enum(SCREEN_ROLES, fault('The role must be display, kiosk or pickup.'))
      .default('display'),
    /** The code that a TV shows. Without one, the screen gets a secret link. */
    code: z.string().max(64).optional(),
  })
  .strict();

export const screenChangesSchema = settingsSchema.partial().strict();

/** For one screen, or for each in a shop. */
export const screenActionSchema = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.enum(['identify', 'reload']) }),
    z.object({ kind: z.literal('change-feed'), feedId: idSchema }),
    z.object({ kind: z.literal('change-layout'), layoutId: idSchema.nullable() }),
    z.object({ kind: z.literal('change-dark'), isDarkWhenClosed: z.boolean() }),
  ],
  // It names only the first three, since programs may compare its words.
  fault('The kind must be identify, reload or change-feed.'),
);

export const actionReply = z.object({
  screens: z.int().describe('How many it went to.'),
  changed: z.int().optional().describe('For a change to a shop: how many had something else.'),
  leftOut: z
    .object({ kiosks: z.int(), pickupScreens: z.int(), wallPanels: z.int() })
    .optional()
    .describe('For a change to a shop: those that go on showing what they did.'),
});

export type ScreenSettings = z.output<typeof settingsSchema>;
export type NewScreen = z.output<typeof newScreenSchema>;
export type ScreenChanges = z.output<typeof screenChangesSchema>;
export type ScreenAction = z.output<typeof screenActionSchema>;
export type ShopSetting = Exclude<ScreenAction, { kind: Command['kind'] }>;
export type ActionOutcome = z.output<typeof actionReply>;
export type ScreenRole = NewScreen['role'];

/** Shown once: only a hash of the token is kept. */
export const screenLinkReply = z
  .object({
    id: z.string(),
    token: z.string().describe('Shown only this once.'),
    link: z.string().describe('Opening it makes a browser that screen.'),
  })
  .meta({ id: 'ScreenLink' });

export type ScreenLink = z.output<typeof screenLinkReply>;

/** A screen, as its business sees it. */
export const screenReply = z
  .object({
    id: z.string(),
    name: z.string(),
    role: newScreenSchema.shape.role.unwrap(),
    shopId: z.string(),
    feedId: z.string().describe('What it plays while it has no layout.'),
    layoutId: z.string().nullable(),
    rotation: z.literal(ROTATIONS).describe('Degrees clockwise.'),
    isDarkWhenClosed: z.boolean(),
    playsSound: z.boolean().describe('Whether its videos are heard.'),
    tickets: settingsSchema.shape.tickets,
    wall: z
      .object({
        id: z.string(),
        name: z.string(),
        columns: z.int(),
        rows: z.int(),
        index: z.int().describe('Its place, from 0, row by row.'),
        inches: z.number(),
        columnGapMm: z.number(),
        rowGapMm: z.number(),
      })
      .optional()
      .describe('Only while it is a panel of a wall.'),
    createdAt: instantReply,
    online: z.boolean().describe('Whether it is connected to any server.'),
    lastSeenAt: instantReply.nullable().describe('Null while online, and if it never was.'),
    revision: z
      .int()
      .nullable()
      .describe('The revision that it has applied of its feed, or of its layout’s first.'),
    zoneFeeds: z
      .array(z.object({ id: z.string(), revision: z.int().nullable() }))
      .optional()
      .describe('With a layout: each of its feeds, and the revision that the screen has applied.'),
    report: screenReportSchema.nullable().describe('What it last said of itself.'),
  })
  .meta({ id: 'Screen' });

export type Screen = z.output<typeof screenReply>;

export interface Fleet {
  shops: Shop[];
  screens: Screen[];
  /** Those that are running, and ended ones that a screen still holds. */
  takeovers: Takeover[];
  /** Those that its screens have. */
  layouts?: Layout[];
  /** Newest first. Only for those who manage screens. */
  alerts?: Alert[];
}

export interface Command {
  id: string;
  kind: 'identify' | 'reload';
}

/** All that a screen is told besides its feed. */
export interface ScreenSetup extends ScreenSettings {
  id: string;
  role: ScreenRole;
  shop: Pick<Shop, 'name' | 'timeZone' | 'openingHours'> & { zoneOffsets: string };
  /** The one that `layoutId` names. */
  layout?: Layout;
  takeovers: Omit<Takeover, 'shopIds' | 'isPublic'>[];
  /** Recent ones, run or not. A page runs one only after `claim-command` says that it may. */
  commands: Command[];
  wall?: PanelPlace;
  pattern?: TestPattern;
}
