import { msg } from '../../core/message.ts';
import { defineContentType, pageMsOf } from '../descriptor.ts';
import { MAX_LINK_LENGTH } from '../limits.ts';
import type { SchemaParts } from '../schema-parts.ts';

/** Words with no photo, and perhaps a link to scan. */
export const notice = defineContentType({
  name: msg('Notice'),
  schema: ({
    title,
    body,
    webAddress,
    theme,
    durationSeconds,
    productId,
    showsOrderingCode,
  }: SchemaParts) => ({
    title: title(msg('Please enter a title for the notice')),
    body: body().optional(),
    link: webAddress(MAX_LINK_LENGTH).optional(),
    theme,
    durationSeconds,
    productId,
    showsOrderingCode,
  }),
  secondTexts: ['title', 'body'],
  files: () => [],
  durationMs: pageMsOf,
  catalogue: 'product',
  hasTheme: true,
  isPlayable: ({ body = '', link = '' }) => typeof body === 'string' && typeof link === 'string',
});
