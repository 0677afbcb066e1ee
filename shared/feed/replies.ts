import { z } from 'zod';
import { mediaFactsReply } from '../media/replies.ts';
import { instantReply } from '../protocol/replies.ts';
import { contentSchema } from './content.ts';
import { STORED_STATUSES, type EditableFeed, type Feed } from './feed.ts';

const status = z.enum(STORED_STATUSES);
const stored = { id: z.string(), status, createdAt: instantReply, updatedAt: instantReply };
const [announcement, video, image] = contentSchema.options;

const item = z.object({
  id: z.string(),
  content: z.discriminatedUnion('type', [
    announcement.extend(stored).meta({ id: 'Announcement' }),
    video.extend(stored).meta({ id: 'Video' }),
    image.extend(stored).meta({ id: 'Image' }),
  ]),
  order: z.int().describe('Its place in the list, from 1.'),
  status,
  addedAt: instantReply,
  scheduledFor: instantReply.optional().describe('When a `later` item starts.'),
  expiresAt: instantReply.optional(),
  media: mediaFactsReply.optional().describe('Of its main file.'),
  businessId: z.string().optional().describe('Only in what the business itself is sent.'),
});

const feed = z.object({
  id: z.string(),
  name: z.string(),
  revision: z.int(),
  businessName: z.string(),
  timeZone: z.string().describe('The IANA zone in which the items’ dates and times are read.'),
  items: z.array(item.meta({ id: 'Item' })),
});

// The anchor goes only to paired screens, over their socket.
export const publicFeedReply = z.toZod<Omit<Feed, 'anchor'>>()(feed).meta({ id: 'PublicFeed' });

export const feedReply = z
  .toZod<Omit<EditableFeed, 'anchor'>>()(
    feed.extend({
      maxItems: z.int(),
      isMain: z.boolean(),
      isPublic: z.boolean().describe('Whether anyone who knows the business name may watch.'),
    }),
  )
  .meta({ id: 'Feed' });
