import type { ReactElement } from 'react';
import { useSecondLanguages } from '#client/data/second-languages.ts';
import { t } from '#client/ui/language/t.ts';
import { codeOf, withCodes } from '#shared/catalogue/allergen-codes.ts';
import { allergenWords, namedAllergens } from '#shared/catalogue/allergens.ts';
import styles from './product-fields.module.css';

/** Commas and remarks can make a list say what was not meant, so the owner sees what it says. */
export function AllergenPreview({ allergens }: { allergens: string[] }): ReactElement | null {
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
