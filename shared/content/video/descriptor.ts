import { msg } from '../../core/message.ts';
import { defineContentType, type MediaReference } from '../descriptor.ts';
import { MAX_BODY_LENGTH } from '../limits.ts';
import type { SchemaParts } from '../schema-parts.ts';

export const video = defineContentType({
  name: msg('Video'),
  schema: ({ file, title, text, productId }: SchemaParts) => ({
    videoFile: file(msg('Please select a video file')),
    title: title(msg('Please enter a title for the video')),
    description: text(msg('The description'), MAX_BODY_LENGTH).default(''),
    thumbnail: file(msg('The thumbnail must be the address of an upload.')).optional(),
    productId,
  }),
  files: ({ videoFile, thumbnail }, media) => {
    const main: MediaReference = { url: videoFile, kind: 'video' };
    const still = thumbnail ?? media?.posterUrl;
    return still ? [main, { url: still, kind: 'image' }] : [main];
  },
  durationMs: () => Infinity,
  catalogue: 'product',
  hasTheme: false,
  isPlayable: (sent) => typeof sent.videoFile === 'string',
  needsStartTime: true,
});
