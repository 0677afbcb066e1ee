import { msg } from '../../core/message.ts';
import { defineContentType, pageMsOf } from '../descriptor.ts';
import type { SchemaParts } from '../schema-parts.ts';

/** Finished artwork, shown with nothing over it. */
export const image = defineContentType({
  name: msg('Image'),
  schema: ({ file, fit, title, durationSeconds, productId, showsOrderingCode }: SchemaParts) => ({
    imageFile: file(msg('Please select an image file')),
    title: title(msg('Please enter a title for the image')),
    fit,
    durationSeconds,
    productId,
    showsOrderingCode,
  }),
  files: ({ imageFile }) => [{ url: imageFile, kind: 'image' }],
  durationMs: pageMsOf,
  catalogue: 'product',
  hasTheme: false,
  isPlayable: (sent) => typeof sent.imageFile === 'string',
});
