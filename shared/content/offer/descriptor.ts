import { msg } from '../../core/message.ts';
import { defineContentType, pageMsOf } from '../descriptor.ts';
import type { SchemaParts } from '../schema-parts.ts';

/** Draws an offer from the catalogue, as the screen's own shop sells it. */
export const offer = defineContentType({
  name: msg('Offer slide'),
  schema: ({ title, offerId, source, theme, durationSeconds, showsOrderingCode }: SchemaParts) => ({
    offerId,
    title: title(source.untitled),
    theme,
    durationSeconds,
    showsOrderingCode,
  }),
  secondTexts: ['title'],
  files: () => [],
  durationMs: pageMsOf,
  catalogue: 'offer',
  hasTheme: true,
  isPlayable: () => true,
});
