import { isBlank } from '../core/text.ts';

type Translations = Record<string, Record<string, string>>;
type Changes = Record<string, Record<string, string | null> | null> | null;

/**
 * Changes only the texts that are named, so nobody wipes a language that they did not see. Null
 * removes a text, a language or all of them. Gives nothing when no text is left.
 */
export function withTranslations(
  old: Translations = {},
  changes?: Changes,
): Translations | undefined {
  if (changes === null) return undefined;
  const translations: Translations = {};
  for (const language of Object.keys({ ...old, ...changes })) {
    if (changes?.[language] === null) continue;
    for (const [field, text] of Object.entries({ ...old[language], ...changes?.[language] })) {
      if (text && !isBlank(text))
        translations[language] = { ...translations[language], [field]: text };
    }
  }
  return Object.keys(translations).length > 0 ? translations : undefined;
}
