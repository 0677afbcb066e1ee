import { msg } from '../../core/message.ts';
import { defineContentType, pageMsOf } from '../descriptor.ts';
import type { SchemaParts } from '../schema-parts.ts';

/** Draws products from the catalogue, as the screen's own shop sells them. */
export const menu = defineContentType({
  name: msg('Menu board'),
  schema: ({ title, groups, board, theme, durationSeconds, showsOrderingCode }: SchemaParts) => ({
    title: title(msg('Please enter a title for the menu board')),
    groups,
    ...board,
    theme,
    durationSeconds: durationSeconds.describe('For each page.'),
    showsOrderingCode,
  }),
  secondTexts: ['title'],
  files: () => [],
  durationMs: (content) => pageMsOf(content) * (content.pages ?? 1),
  catalogue: 'menu',
  hasTheme: true,
  isPlayable: (sent) => Array.isArray(sent.groups),
});
