import {
  createTranslate,
  languageOf,
  type Translate,
  type Translations,
} from '#shared/core/message.ts';

const PREFIX = 'words-';

const listed = (): HTMLMetaElement[] =>
  Array.from(document.querySelectorAll<HTMLMetaElement>(`meta[name^="${PREFIX}"]`));

/** Those that this page was built with. */
export const pageLanguages = (): string[] => [
  'en',
  ...listed().map(({ name }) => name.slice(PREFIX.length)),
];

/** The address of this page's messages in a language. English has none, since it is in the code. */
export function wordsPath(language: string): string | undefined {
  const file = listed().find(({ name }) => name === PREFIX + language)?.content;
  return file && `/assets/${file}`;
}

export async function loadWords(locale: string): Promise<Translate> {
  const path = wordsPath(languageOf(locale));
  if (!path) return createTranslate(locale);
  const response = await fetch(path, { credentials: 'same-origin' });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return createTranslate(locale, (await response.json()) as Translations);
}
