import { listsInUse, REQUEST_PATIENCE_MS } from '#client/data/import-listed.ts';
import { createRetry, within } from '#client/data/retry.ts';
import { loadWords, pageLanguages } from '#client/data/words.ts';
import type { Look } from '#client/drawing/look.ts';
import { pickLocale } from '#shared/core/locale.ts';
import { createTranslate, languageOf, type Translate } from '#shared/core/message.ts';

/** How long a screen waits for its words, before it carries on without them. */
export const WORDS_PATIENCE_MS = 4000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

export type Words = Pick<Look, 't' | 'secondT'>;

export interface WordsKeeper {
  /** Ends when these are spoken, or are not worth waiting for. It goes on trying after that. */
  speak: (locale: string, secondLocale?: string) => Promise<void>;
  stop: () => void;
}

/** For a page that knows of no shop. */
export const browserLocale = (): string => pickLocale(navigator.languages, pageLanguages());

const loaded = new Map<string | undefined, Translate>();

async function load(locale?: string): Promise<void> {
  if (!locale || loaded.has(locale)) return;
  listsInUse.add(`words-${languageOf(locale)}`);
  loaded.set(locale, await within(REQUEST_PATIENCE_MS, loadWords(locale)));
}

/** Downloads the languages that were last asked for. */
export function createWordsKeeper(onWords: (words: Words) => void): WordsKeeper {
  const retry = createRetry(loadWanted, FIRST_RETRY_MS, LONGEST_RETRY_MS);
  let wanted: [locale: string, secondLocale?: string] | undefined;
  let t: Translate | undefined;

  function tell(): void {
    if (!wanted) return;
    const [locale, secondLocale] = wanted;
    // Until a new language is here, the one before it serves customers better than English does.
    t = loaded.get(locale) ?? t ?? createTranslate(locale);
    onWords({ t, secondT: loaded.get(secondLocale) });
  }

  async function loadWanted(): Promise<void> {
    await Promise.all((wanted ?? []).map((locale) => load(locale).catch(() => retry.later())));
    tell();
  }

  return {
    speak(...locales) {
      wanted = locales;
      retry.reset();
      return within(WORDS_PATIENCE_MS, loadWanted()).catch(tell);
    },
    stop() {
      wanted = undefined;
      retry.cancel();
    },
  };
}
