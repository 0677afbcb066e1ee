import { createStore } from 'zustand/vanilla';
import { pickLocale } from '#shared/core/locale.ts';
import { createTranslate, languageOf, type Translate } from '#shared/core/message.ts';
import { within } from './retry.ts';
import { loadWords, pageLanguages, wordsPath } from './words.ts';

/** After this the app carries on in the language that it has. */
const PATIENCE_MS = 3000;

/** What has been asked for, by locale. Null while a download has failed or is late. */
export const downloads = createStore<Partial<Record<string, Translate | null>>>(() => ({}));

const underWay = new Map<string, Promise<void>>();

/** Someone's choice or else their browser's, with the region that the browser gives it. */
export function localeFor(choice = ''): string {
  return pickLocale([choice, ...navigator.languages], pageLanguages());
}

const builtIn = new Map<string, Translate>();

/** English is in the code, so it is never waited for. */
export function wordsAtHand(locale: string): Translate | null | undefined {
  if (wordsPath(languageOf(locale))) return downloads.getState()[locale];
  if (!builtIn.has(locale)) builtIn.set(locale, createTranslate(locale));
  return builtIn.get(locale);
}

/** Ends when the words are at hand, or are not worth waiting for any longer. It never fails. */
export async function fetchWords(locale: string): Promise<void> {
  if (wordsAtHand(locale)) return;
  if (!underWay.has(locale)) {
    const download = loadWords(locale).then((words) => downloads.setState({ [locale]: words }));
    const waiting = within(PATIENCE_MS, download)
      .catch(() => downloads.setState((known) => ({ [locale]: known[locale] ?? null })))
      .finally(() => underWay.delete(locale));
    underWay.set(locale, waiting);
  }
  await underWay.get(locale);
}
