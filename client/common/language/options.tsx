import type { ReactElement } from 'react';
import { pageLanguages } from '#client/data/words.ts';
import { capitalised } from '#shared/core/capitalised.ts';
import { languageName } from '#shared/core/language-name.ts';
import { createTranslate } from '#shared/core/message.ts';

/** "Deutsch", which its speakers can find on a page that they cannot read. */
export function ownNameOf(language: string): string {
  const own = createTranslate(language);
  return capitalised(own, languageName(own, language));
}

/** An option for each language, with its code as the value. */
export function LanguageOptions({ except }: { except?: string }): ReactElement[] {
  return pageLanguages()
    .filter((language) => language !== except)
    .toSorted()
    .map((language) => (
      <option key={language} value={language} lang={language}>
        {ownNameOf(language)}
      </option>
    ));
}
