import type { z } from 'zod';
import { textSchema } from './text.ts';

export const MAX_NAME_LENGTH = 60;

/** The name of a screen, a shop or a feed: one line. */
export function nameSchema(of: string): z.ZodString {
  return textSchema('The name', MAX_NAME_LENGTH, `Please give the ${of} a name.`).overwrite(
    (name) => name.replace(/\s+/g, ' '),
  );
}

/** The same for two names that people would take for one: case and spacing do not count. */
export function comparableName(name: string): string {
  // By way of upper case, in which ß is SS.
  const folded = name.normalize('NFKC').toUpperCase().toLowerCase();
  return folded.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}
