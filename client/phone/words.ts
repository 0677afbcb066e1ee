import { fetchAsset } from '#client/data/import-listed.ts';
import { keptIn } from '#client/data/kept.ts';
import { within } from '#client/data/retry.ts';
import { pageLanguages, wordsPath } from '#client/data/words.ts';
import { pickLocale } from '#shared/core/locale.ts';
import { createTranslate, ENGLISH, languageOf } from '#shared/core/message.ts';
import type { Translate, Translations } from '#shared/core/message.ts';
import type { ScreenLook } from '#shared/screens/look.ts';

/** After this, a menu with English buttons is better than none. */
const PATIENCE_MS = 4000;

export const chosenLanguage = keptIn(() => localStorage, 'ordering-language');

const files = new Map<string, Promise<Translations>>();

const wishes = (): string[] =>
  [chosenLanguage.read() ?? '', ...navigator.languages].filter(Boolean);

/** The shop's own comes first. */
export const localesIn = ({ locale, secondLocale }: ScreenLook): string[] =>
  secondLocale ? [locale, secondLocale] : [locale];

/** The customer's language if the shop offers it. With no shop, any that we have. */
export function localeFor(look?: ScreenLook): string {
  if (!look) return pickLocale(wishes(), pageLanguages());
  const offered = wishes().flatMap((wish) =>
    localesIn(look).filter((locale) => languageOf(locale) === languageOf(wish).toLowerCase()),
  );
  return offered[0] ?? look.locale;
}

export async function fetchWords(locale: string): Promise<Translate> {
  const path = wordsPath(languageOf(locale));
  if (!path) return createTranslate(locale);
  const file = files.get(path) ?? fetchAsset(path).then((text) => JSON.parse(text) as Translations);
  files.set(path, file);
  file.catch(() => files.delete(path));
  return createTranslate(locale, await file);
}

/** Most customers speak their shop's language, and the guess saves them a round trip. */
export const fetchLikelyWords = (): void => void fetchWords(localeFor()).catch(() => undefined);

export const firstWords = (look?: ScreenLook): Promise<Translate> =>
  within(PATIENCE_MS, fetchWords(localeFor(look))).catch(() => ENGLISH);
