import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import type { Purchase } from '#shared/orders/cart.ts';
import type { Terms } from '#shared/orders/on-sale.ts';
import { surchargeOf } from '#shared/orders/unit-price.ts';
import { nameOf, ruleInWords } from '../wording.ts';
import styles from './choice-set.module.css';
import { isMet, pickedIn, toggled } from './draft.ts';

interface ChoiceSetProps {
  set: OptionSet;
  purchase: Purchase;
  terms: Terms;
  /** The customer has tried to go on, so what is missing is pointed out. */
  isChecked: boolean;
  onChange: (choiceIds: string[]) => void;
}

export function ChoiceSet(props: ChoiceSetProps): ReactElement {
  const { set, purchase, terms, isChecked, onChange } = props;
  const { product, choiceIds } = purchase;
  const { t, isLanguageAssumed } = useLook();
  const name = useId();
  const picked = pickedIn(set, choiceIds);
  const isFull = set.max > 1 && picked.length >= set.max;
  const isUnmet = !isMet(set, choiceIds);
  const isMarked = isChecked && isUnmet;

  return (
    <fieldset className={styles.set} data-unmet={isUnmet || undefined}>
      <legend>
        <span dir="auto">{nameOf(t, set)}</span>{' '}
        <small key={String(isMarked)} role={isMarked ? 'alert' : undefined}>
          {ruleInWords(t, set)}
        </small>
      </legend>
      <div className={styles.choices}>
        {set.choices.map((choice) => {
          const { id, soldOut, allergens } = choice;
          const cents = surchargeOf(product, choice);
          return (
            <label key={id} className={clsx(styles.choice, soldOut && styles.soldOut)}>
              <input
                type={set.min === 1 && set.max === 1 ? 'radio' : 'checkbox'}
                name={name}
                checked={picked.includes(id)}
                disabled={soldOut || (isFull && !picked.includes(id))}
                onChange={() => onChange(toggled(set, id, choiceIds))}
              />
              <span className={styles.mark}>
                <Check />
              </span>
              <span className={styles.words}>
                <span dir="auto">{nameOf(t, choice)}</span>{' '}
                {allergens.length > 0 && (
                  <small>{allergenWords(t, choice, isLanguageAssumed)}</small>
                )}
              </span>{' '}
              <span className={styles.price}>
                {soldOut && t('Sold out')}
                {!soldOut && cents > 0 && `+${shortPrice(t, cents, product.unit, terms.currency)}`}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
