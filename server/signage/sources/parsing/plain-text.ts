import { MAX_ENTRY_TITLE_LENGTH } from '#shared/sources/limits.ts';

/** Controls, and the marks that would turn the direction of the words around a title. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** One line, short enough for a slide. */
export function asTitle(text: string, limit = MAX_ENTRY_TITLE_LENGTH): string {
  const line = text.replace(/\s+/g, ' ').replace(UNPRINTABLE, '').trim().normalize();
  // No character takes more than two units, so this is enough to tell whether it is too long.
  const characters = Array.from(line.slice(0, 2 * limit + 2));
  return characters.length > limit ? `${characters.slice(0, limit - 1).join('')}…` : line;
}
