import { Refusal } from '../../protocol/refusal.ts';

const MAX_QUOTED_LENGTH = 60;

/** Only the letters and digits, in lower case and without accents: `Catégorie:` is `categorie`. */
export const wordKey = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Finds the meaning of a word, given each meaning's words with spaces between them. */
export function vocabulary<Meaning extends string>(
  words: Record<Meaning, string>,
): (text: string) => Meaning | undefined {
  const meanings = new Map(
    (Object.keys(words) as Meaning[]).flatMap((meaning) =>
      words[meaning].split(/\s+/).map((word) => [word, meaning] as const),
    ),
  );
  return (text) => meanings.get(wordKey(text));
}

export const quote = (text: string): string =>
  `“${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}”`;

export const unreadable = (message: string): Refusal => new Refusal('invalid-input', message);
