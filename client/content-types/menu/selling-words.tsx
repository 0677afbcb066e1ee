import type { ReactElement } from 'react';
import type { Look } from '#client/drawing/look.ts';
import type { Choice } from '#shared/catalogue/option-set.ts';
import { WEIGHT_SYMBOLS } from '#shared/catalogue/price-words.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Translate } from '#shared/core/message.ts';
import styles from './selling.module.css';

export const perOf = ({ unit }: Pick<Product, 'unit'>): string =>
  unit === 'each' ? '' : `/${WEIGHT_SYMBOLS[unit]}`;

/** Of a choice, or of a set of them. */
export const nameIn = (
  { language }: Translate,
  { name, translations }: Pick<Choice, 'name' | 'translations'>,
): string => translations?.[language]?.name ?? name;

/** The second language says only what reads differently in it. */
export function inBoth({ t, secondT = t }: Look, wordsIn: (t: Translate) => string): ReactElement {
  const [first, second] = [wordsIn(t), wordsIn(secondT)];
  return (
    <>
      <bdi>{first}</bdi>
      {second !== first && (
        <span className={styles.second} lang={secondT.language}>
          <bdi>{second}</bdi>
        </span>
      )}
    </>
  );
}
