import type { ReactElement } from 'react';
import { capitalised } from '#shared/core/capitalised.ts';
import { languageName } from '#shared/core/language-name.ts';
import styles from './language-switch.module.css';
import type { LanguageChoice } from './use-customer-language.ts';

/** Each language is named in itself, for someone who cannot read the other. */
export function LanguageSwitch({ offered, current: t, onChoose }: LanguageChoice): ReactElement {
  return (
    <fieldset className={styles.switch} aria-label={t('Language')}>
      {offered.map((each) => (
        <button
          key={each.language}
          type="button"
          lang={each.language}
          aria-pressed={each === t}
          onClick={() => onChoose(each)}
        >
          {capitalised(each, languageName(each, each.language))}
        </button>
      ))}
    </fieldset>
  );
}
