import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import compile from 'icu-minify/compile';
import { parsePo, type PoItem } from 'pofile-ts';
import { z } from 'zod';
import { pickLocale } from '#shared/core/locale.ts';
import {
  createTranslate,
  languageOf,
  type Translate,
  type Translations,
} from '#shared/core/message.ts';
import { fault } from '#shared/core/parse.ts';
import { PROJECT_ROOT } from './project-root.ts';

const FOLDER = join(PROJECT_ROOT, 'shared/translations');

/** Each has a file, and nothing else lists them. */
export const TRANSLATED = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.po'))
  .map((name) => basename(name, '.po'));

export const LANGUAGES = ['en', ...TRANSLATED];

export const languageSchema = z.enum(
  LANGUAGES,
  fault('The language must be one of these: {languages}.', { languages: LANGUAGES.join(', ') }),
);

/** An entry's English as the code has it. */
export const sourceOf = ({ msgctxt, msgid }: PoItem): string =>
  msgctxt ? `${msgctxt}|${msgid}` : msgid;

/** Each entry that is translated, as its English and its translation. */
export function readEntries(language: string): [source: string, translation: string][] {
  const { items } = parsePo(readFileSync(join(FOLDER, `${language}.po`), 'utf8'));
  return items.flatMap((item) => (item.msgstr[0] ? [[sourceOf(item), item.msgstr[0]]] : []));
}

/** Each is compiled when it is first used. All at once, they would hold up every other request. */
export function readTranslations(language: string): Translations {
  const translations: Translations = {};
  for (const [source, text] of readEntries(language)) {
    let compiled: Translations[string];
    const get = (): unknown => (compiled ??= compile(text));
    Object.defineProperty(translations, source, { get, enumerable: true });
  }
  return translations;
}

const read = new Map<string, Translations>();

/** Speaks the first of these locales that has a translation, or else English. */
export function translateTo(...wishes: string[]): Translate {
  const locale = pickLocale(wishes, LANGUAGES);
  const language = languageOf(locale);
  if (language !== 'en' && !read.has(language)) read.set(language, readTranslations(language));
  return createTranslate(locale, read.get(language));
}
