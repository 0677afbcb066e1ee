// Whatever an export writes can be read again, even in a language that the vocabularies lack.
import { languageName } from '../../core/language-name.ts';
import { ENGLISH, msg, type Translate } from '../../core/message.ts';
import { allergenName, ALLERGENS } from '../allergens.ts';
import { unitName } from '../price-words.ts';
import { TITLES } from './roles.ts';
import { wordKey } from './words.ts';

export const TAX_WORDS = {
  standard: msg('in a price list|standard'),
  reduced: msg('in a price list|reduced'),
  none: msg('in a price list|no tax'),
};
export const NOT_SOLD = msg('in a price list|not sold');

export const yesOrNoIn = (t: Translate, isYes: boolean): string =>
  isYes ? t('in a price list|yes') : t('in a price list|no');

const WORDS = {
  heading: (t: Translate) => Object.values(TITLES).map((title) => t(title)),
  taxRate: (t: Translate) => Object.values(TAX_WORDS).map((word) => t(word)),
  shop: (t: Translate) => [t(NOT_SOLD)],
  allergen: (t: Translate) => ALLERGENS.map((allergen) => allergenName(t, allergen)),
  unit: (t: Translate) => [unitName(t, 'each')],
  answer: (t: Translate) => [yesOrNoIn(t, true), yesOrNoIn(t, false)],
};

export interface Glossary {
  /** One for each language in which a list may have been exported. */
  languages: Translate[];
  /** The text itself, unless an export writes it as a word of this kind. */
  inEnglish: (kind: keyof typeof WORDS, text: string) => string;
  /** The code of the language that `fr`, `French` or `Französisch` names. */
  languageNamed: (text: string) => string | undefined;
}

export function createGlossary(languages: Translate[]): Glossary {
  const english = new Map<string, string | undefined>();
  for (const [kind, wordsIn] of Object.entries(WORDS)) {
    for (const t of languages)
      wordsIn(t).forEach((word, at) =>
        english.set(`${kind} ${word.toLowerCase()}`, wordsIn(ENGLISH)[at]),
      );
  }
  const codes = new Map(
    languages.flatMap(({ language }) =>
      [language, ...languages.map((t) => languageName(t, language))].map(
        (name) => [wordKey(name), language] as const,
      ),
    ),
  );
  return {
    languages,
    inEnglish: (kind, text) => english.get(`${kind} ${text.toLowerCase()}`) ?? text,
    languageNamed: (text) => codes.get(wordKey(text)),
  };
}
