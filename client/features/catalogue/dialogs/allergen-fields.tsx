import type { ReactElement } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { useSecondLanguages } from '#client/data/second-languages.ts';
import { ToggleGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { codeOf, withCodes } from '#shared/catalogue/allergen-codes.ts';
import {
  allergenName,
  ALLERGENS,
  allergenWords,
  namedAllergens,
} from '#shared/catalogue/allergens.ts';
import { allergensOf, type AllergenDraft } from './allergen-draft.ts';
import styles from './product-fields.module.css';

interface AllergenFieldsProps {
  draft: AllergenDraft;
  change: (changes: Partial<AllergenDraft>) => void;
}

export function AllergenFields({ draft, change }: AllergenFieldsProps): ReactElement {
  const form: Form<AllergenDraft> = { fields: draft, change, isInvalid: () => false };
  return (
    <>
      <div className={styles.allergens}>
        <ToggleGroup
          label={t('Allergens')}
          choices={ALLERGENS.map((value) => ({ value, label: allergenName(t, value) }))}
          values={draft.commonAllergens}
          onChange={(commonAllergens) => change({ commonAllergens })}
        />
      </div>
      <TextField
        label={t('Other allergens')}
        hint={t('Separate them with commas.')}
        {...bind(form, 'otherAllergens')}
      />
      <TextField
        label={t('May contain')}
        hint={t('Traces, such as nuts.')}
        {...bind(form, 'traces')}
      />
      <AllergenPreview allergens={allergensOf(draft)} />
    </>
  );
}

/** Commas and remarks can make a list say what was not meant, so the owner sees what it says. */
function AllergenPreview({ allergens }: { allergens: string[] }): ReactElement | null {
  const hasOtherLanguages = useSecondLanguages().length > 0;
  if (allergens.length === 0) return null;
  const ownWords = namedAllergens(t, { allergens: allergens.filter((each) => !codeOf(each)) });

  return (
    <div className={styles.preview}>
      <p className="hint">{t('Customers read')}</p>
      <p>{allergenWords(t, withCodes(allergens))}</p>
      {hasOtherLanguages && ownWords.length > 0 && (
        <p className="hint">
          {t('Not translated: {names}. Only the fourteen standard allergens are.', {
            names: ownWords.map(({ name }) => name).join(', '),
          })}
        </p>
      )}
    </div>
  );
}
