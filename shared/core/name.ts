import type { z } from 'zod';
import { textSchema } from './text.ts';
import { msg, type Message } from './message.ts';

export const MAX_NAME_LENGTH = 60;

/** The name of a screen, a shop or a feed: one line. Without `missing`, it may be blank. */
export function nameSchema(missing?: Message): z.ZodString {
  return textSchema(msg('The name'), MAX_NAME_LENGTH, missing).overwrite((name) =>
    name.replace(/\s+/g, ' '),
  );
}

/** The same for two names that people would take for one: case and spacing do not count. */
export function comparableName(name: string): string {
  // By way of upper case, in which ß is SS.
  const folded = name.normalize('NFKC').toUpperCase().toLowerCase();
  return folded.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
}
