// Apart from figures.ts, which boards load on televisions that have no `Intl.DisplayNames`.
import type { Translate } from './message.ts';

/** "French", as it is written inside a sentence. */
export function languageName(t: Translate, language: string): string {
  return new Intl.DisplayNames(t.locale, { type: 'language' }).of(language) ?? language;
}
