import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import { withDefaultAllergens } from '#shared/orders/as-listed.ts';
import { setsOf } from '#shared/orders/unit-price.ts';
import type { ProductProps } from '../shop.ts';
import { nameOf } from '../wording.ts';
import styles from './small-print.module.css';

/** What there is to choose, and the allergens of whoever leaves those choices as they are. */
export function SmallPrint({ product, onSale }: ProductProps): ReactElement {
  const { t, isLanguageAssumed } = useLook();
  const sets = setsOf(product, onSale.optionSets).map((set) => nameOf(t, set));
  const allergens = allergenWords(t, withDefaultAllergens(product, onSale), isLanguageAssumed);
  return (
    <>
      {sets.length > 0 && <p>{t('Your choice: {sets}', { sets: sets.join(', ') })}</p>}
      {allergens && <p className={styles.allergens}>{allergens}</p>}
    </>
  );
}
