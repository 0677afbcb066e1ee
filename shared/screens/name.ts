import type { z } from 'zod';
import { textSchema } from '../text.ts';
import { MAX_NAME_LENGTH } from './limits.ts';

/** The name of a screen, a shop or a feed: one line. */
export function nameSchema(of: string): z.ZodString {
  return textSchema('The name', MAX_NAME_LENGTH, `Please give the ${of} a name.`).overwrite(
    (name) => name.replace(/\s+/g, ' '),
  );
}
