import type { z } from 'zod';
import type { mediaFactsReply, mediaReply, storageReply } from './replies.ts';

/** What is known of an upload. An item carries a copy for its main file. */
export type MediaFacts = z.output<typeof mediaFactsReply>;
export type Media = z.output<typeof mediaReply>;
export type MediaKind = Media['kind'];
export type StorageUse = z.output<typeof storageReply>;
