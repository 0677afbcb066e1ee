import { z } from 'zod';
import type { Media, MediaFacts, StorageUse } from './media.ts';

const facts = z.object({
  status: z.enum(['processing', 'ready', 'failed']),
  message: z.string().optional().describe('Why it failed, and what to do.'),
  durationMs: z.number().optional(),
  needsLightBackdrop: z.boolean().optional().describe('Dark marks on a see-through ground.'),
  posterUrl: z.string().optional(),
  thumbnailUrl: z.string().optional(),
});

export const mediaFactsReply = z.toZod<MediaFacts>()(facts).meta({ id: 'MediaFacts' });

export const mediaReply = z
  .toZod<Media>()(
    facts.extend({
      id: z.string(),
      kind: z.enum(['image', 'video']),
      fileName: z.string(),
      url: z.string().describe('What an item’s content refers to. It serves the file once ready.'),
      progress: z.number().optional().describe('From 0 to 1, while processing.'),
    }),
  )
  .meta({ id: 'Media' });

export const storageReply = z.toZod<StorageUse>()(
  z.object({ usedBytes: z.number(), quotaBytes: z.number() }),
);
