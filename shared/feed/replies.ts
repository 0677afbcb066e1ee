import { z } from 'zod';
import { anyContentSchema } from '../content/content-schema.ts';
import { DESCRIPTORS, type Content } from '../content/content.ts';
import { instantReply } from '../core/replies.ts';
import { mediaFactsReply } from '../media/replies.ts';
import { STORED_STATUSES } from '../schedule/on-air.ts';
import type { EditableFeed, Feed, ItemContent } from './feed.ts';

const status = z.enum(STORED_STATUSES);
const pages = z.int().optional().describe('Only for a menu board.');
const groupIds = z.array(z.string()).optional().describe('A board’s, one for each of `groups`.');
// `Content` is inferred from its schemas, so only what the server adds to it needs checking.
const stored = z.toZod<Omit<ItemContent, keyof Content>>()(
  z.object({
    id: z.string(),
    status,
    createdAt: instantReply,
    updatedAt: instantReply,
    pages,
    groupIds,
  }),
);
const pascalCase = (name: string): string =>
  name.replace(/ ./g, (start) => start.trim().toUpperCase());

const item = z.object({
  id: z.string(),
  content: anyContentSchema<ItemContent>((schema, type) =>
    schema.extend(stored.shape).meta({ id: pascalCase(DESCRIPTORS[type].name) }),
  ),
  order: z.int().describe('Its place in the list, from 1.'),
  status,
  addedAt: instantReply,
  scheduledFor: instantReply.optional().describe('When a `later` item starts.'),
  expiresAt: instantReply.optional(),
  media: mediaFactsReply.optional().describe('Of its main file.'),
  stock: z
    .object({
      soldOut: z.boolean(),
      exceptIn: z.array(z.string()).describe('The shops in which the opposite holds.'),
    })
    .optional()
    .describe('While its linked product is sold out somewhere. Never public.'),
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
  items: z.array(item.meta({ id: 'Item' })),
});

// Anchors go only to paired screens, over their socket.
export const publicFeedReply = z.toZod<Omit<Feed, 'anchor'>>()(feed).meta({ id: 'PublicFeed' });

export const feedReply = z
  .toZod<Omit<EditableFeed, 'anchor'>>()(
    feed.extend({
      commonRevision: z
        .int()
        .optional()
        .describe(
          'The last that every shop was sent, while later ones changed only some shops’ stock.',
        ),
      maxItems: z.int(),
      isMain: z.boolean(),
      isPublic: z.boolean().describe('Whether anyone who knows the business name may watch.'),
    }),
  )
  .meta({ id: 'Feed' });
