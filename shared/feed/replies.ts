import { z } from 'zod';
import { anyContentSchema } from '../content/content-schema.ts';
import { DESCRIPTORS, type Content } from '../content/content.ts';
import { ENGLISH } from '../core/message.ts';
import { instantReply } from '../core/replies.ts';
import { mediaFactsReply } from '../media/media.ts';
import { STORED_STATUSES } from '../schedule/on-air.ts';
import { scheduleSchema } from '../schedule/schedule.ts';

const status = z.enum(STORED_STATUSES);
/** What the server adds to the content that it is sent. */
const stored = z.object({
  id: z.string(),
  status,
  createdAt: instantReply,
  updatedAt: instantReply,
  pages: z.int().optional().describe('Only for a menu board.'),
  groupIds: z.array(z.string()).optional().describe('A board’s, one for each of `groups`.'),
});
const pascalCase = (name: string): string =>
  name.replace(/ ./g, (start) => start.trim().toUpperCase());

const schedules = z.array(scheduleSchema);
const hours = z
  .object({
    anyOf: z.array(
      z.object({
        content: scheduleSchema,
        expiresAt: z.string().optional(),
        within: schedules.optional(),
      }),
    ),
    timeZone: z.string().optional().describe('The shop’s. Displays are sent its offsets.'),
  })
  .meta({ id: 'ItemHours' });

export const itemReply = z.object({
  id: z.string(),
  content: anyContentSchema<Content & z.output<typeof stored>>((schema, type) =>
    schema.extend(stored.shape).meta({ id: pascalCase(ENGLISH(DESCRIPTORS[type].name)) }),
  ),
  order: z.int().describe('Its place in the list, from 1.'),
  status,
  addedAt: instantReply,
  scheduledFor: instantReply.optional().describe('When a `later` item starts.'),
  expiresAt: instantReply.optional(),
  media: mediaFactsReply.optional().describe('Of its main file. Set by the server.'),
  stock: z
    .object({
      soldOut: z.boolean(),
      exceptIn: z.array(z.string()).describe('The shops in which the opposite holds.'),
    })
    .optional()
    .describe('While its linked product is sold out somewhere. Never public.'),
  hours: hours
    .optional()
    .describe('When what it shows is on sale. It plays only while one of `anyOf` is open.'),
  inShops: z
    .array(
      z.object({
        shopIds: z.array(z.string()),
        hours: hours.optional(),
        pages: z.int().optional(),
      }),
    )
    .optional()
    .describe('The shops whose `hours` or `content.pages` differ. Never sent to displays.'),
  slotId: z
    .string()
    .optional()
    .describe('For displays, on an included item, whose `id` may come twice. Anchors name this.'),
  within: schedules
    .optional()
    .describe('For displays: the schedules of the items that include it, which all apply too.'),
  businessId: z.string().optional().describe('Only in what the business itself is sent.'),
});

const feed = z.object({
  id: z.string(),
  name: z.string(),
  revision: z.int(),
  businessName: z.string(),
  timeZone: z.string().describe('The IANA zone in which the items’ dates and times are read.'),
  zoneOffsets: z
    .string()
    .optional()
    .describe('For displays: minutes ahead of UTC, then each change as `Unix minute:offset`.'),
  items: z.array(itemReply.meta({ id: 'Item' })),
});

export const publicFeedReply = feed.meta({ id: 'PublicFeed' });

export const includedFeedReply = feed.pick({ id: true, timeZone: true, items: true });

export const feedReply = feed
  .extend({
    commonRevision: z.int().optional().describe('The last sent to all shops, if not the latest.'),
    included: z
      .array(includedFeedReply)
      .optional()
      .describe('The active items of each feed that it includes, at any depth. Not in lists.'),
    maxItems: z.int(),
    isMain: z.boolean(),
    isPublic: z.boolean().describe('Whether anyone who knows the business name may watch.'),
  })
  .meta({ id: 'Feed' });
