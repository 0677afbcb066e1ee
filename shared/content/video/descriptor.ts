import { msg } from '../../core/message.ts';
import { defineContentType, type MediaReference } from '../descriptor.ts';
import { MAX_BODY_LENGTH } from '../limits.ts';
import type { SchemaParts } from '../schema-parts.ts';

export const video = defineContentType({
  name: msg('Video'),
  schema: ({ z, file, title, text, productId, showsOrderingCode }: SchemaParts) => ({
    videoFile: file(msg('Please select a video file')),
    title: title(msg('Please enter a title for the video')),
    description: text(msg('The description'), MAX_BODY_LENGTH).default(''),
    thumbnail: file(msg('The thumbnail must be the address of an upload.')).optional(),
    subtitles: file(msg('The subtitles must be the address of an upload.')).optional(),
    hidesOwnSubtitles: z.boolean().optional(),
    productId,
    showsOrderingCode,
  }),
  files: ({ videoFile, thumbnail, subtitles, hidesOwnSubtitles }, media) => {
    const files: MediaReference[] = [{ url: videoFile, kind: 'video' }];
    const still = thumbnail ?? media?.posterUrl;
    if (still) files.push({ url: still, kind: 'image' });
    const text = subtitles ?? (!hidesOwnSubtitles && media?.subtitlesUrl);
    if (text) files.push({ url: text, kind: 'subtitles' });
    return files;
  },
  durationMs: () => Infinity,
  catalogue: 'product',
  hasTheme: false,
  isPlayable: (sent) => typeof sent.videoFile === 'string',
  needsStartTime: true,
});
