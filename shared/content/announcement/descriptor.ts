import { msg } from '../../core/message.ts';
import { defineContentType, pageMsOf } from '../descriptor.ts';
import type { SchemaParts } from '../schema-parts.ts';

const INCOMPLETE = msg('Please fill in all required fields and upload a background image');

/** A title and a message, with a photo. */
export const announcement = defineContentType({
  name: msg('Announcement'),
  schema: ({
    title,
    body,
    file,
    theme,
    durationSeconds,
    productId,
    showsOrderingCode,
  }: SchemaParts) => ({
    title: title(INCOMPLETE),
    body: body(INCOMPLETE),
    backgroundImage: file(INCOMPLETE),
    theme,
    durationSeconds,
    productId,
    showsOrderingCode,
  }),
  secondTexts: ['title', 'body'],
  files: ({ backgroundImage }) => [{ url: backgroundImage, kind: 'image' }],
  durationMs: pageMsOf,
  catalogue: 'product',
  hasTheme: true,
  isPlayable: (sent) => typeof sent.body === 'string' && typeof sent.backgroundImage === 'string',
});
