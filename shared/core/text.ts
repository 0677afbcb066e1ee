import { z } from 'zod';
import { type Message } from './message.ts';
import { fault } from './parse.ts';

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

// The longest emoji take 15 UTF-16 units. The cap stops one letter from carrying endless marks.
const MAX_UNITS_PER_CHARACTER = 16;

// Control codes and half surrogate pairs cannot be drawn, and the latter do not survive storage.
const UNPRINTABLE = /[^\P{Cc}\n\t]|\p{Cs}/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

// Unicode's stream-safe format allows 30. Normalising takes time by the square of their number.
const PILE_OF_MARKS = /[\p{M}\uFF9E\uFF9F]{31}/u;

export const hasPileOfMarks = (text: string): boolean => PILE_OF_MARKS.test(text);

/**
 * Counts as a reader would: a flag, a family emoji or an accented letter is one character. Node 20
 * copies the whole text for each one, so a caller that needs no more can stop at `atMost`.
 */
export function countCharacters(text: string, atMost = Infinity): number {
  const characters = graphemes.segment(text)[Symbol.iterator]();
  let count = 0;
  while (count < atMost && !characters.next().done) count += 1;
  return count;
}

export function isBlank(text: string): boolean {
  return !VISIBLE.test(text);
}

/** Trimmed, printable text of at most `limit` characters. */
export function textSchema(label: Message, limit: number, missing?: Message): z.ZodString {
  const tooLong = fault('{label} must be {limit} characters or fewer.', { label, limit });
  const missingMessage = missing && fault(missing);
  return z
    .string({
      error: ({ input }) =>
        input === undefined && missingMessage
          ? missingMessage
          : fault('{label} must be text.', { label }),
    })
    .overwrite((text) => text.replace(/\r\n?/g, '\n').trim())
    .refine((text) => text.length <= limit * MAX_UNITS_PER_CHARACTER, {
      error: tooLong,
      abort: true,
    })
    .refine((text) => text.length <= limit || countCharacters(text, limit + 1) <= limit, tooLong)
    .refine(
      (text) => !UNPRINTABLE.test(text) && !hasPileOfMarks(text),
      fault('{label} has characters that cannot be shown.', { label }),
    )
    .refine((text) => !missingMessage || !isBlank(text), missingMessage);
}

export function withLineLimit(text: z.ZodString, label: Message, limit: number): z.ZodString {
  const message = fault('{label} can have at most {limit} lines, counting empty ones.', {
    label,
    limit,
  });
  return text.refine((value) => value.split('\n').length <= limit, message);
}
