import { msg, type Message } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import { nameKey } from '../groups.ts';

const MAX_QUOTED_LENGTH = 60;

/** Only the letters and digits, in lower case and without accents: `Catégorie:` is `categorie`. */
export const wordKey = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Equal for two spellings of one name. Spreadsheets curl apostrophes as people type. */
export const keyOf = (name = ''): string => nameKey(name).replace(/\s+/g, ' ').replaceAll('’', "'");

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

export const shortened = (text: string, length = MAX_QUOTED_LENGTH): string =>
  text.length > length ? `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…` : text;

export const quote = (text: string): Message => msg('“{text}”', { text: shortened(text) });

export const unreadable = (message: Message): Refusal => new Refusal('invalid-input', message);

const answerIn = vocabulary({
  yes: 'yes y true 1 x ja wahr oui vrai si verdadero',
  no: 'no n false 0 nein falsch non faux falso nee',
});

export function yesOrNo(text: string, column: Message): boolean {
  const answer = answerIn(text);
  if (!answer)
    throw unreadable(msg('{column} must be yes or no, not {text}.', { column, text: quote(text) }));
  return answer === 'yes';
}
