import { useRef, type ReactElement } from 'react';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import type { Product, Unit } from '#shared/catalogue/product.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Column } from '#shared/feed/board-pages.ts';
import { fitBoard } from '#client/drawing/fit-text.ts';
import { useFit } from '#client/drawing/use-fit.ts';
import styles from './board.module.css';

const PER: Record<Unit, string> = { each: '', kg: '/kg', '100g': '/100 g' };

interface BoardPageProps {
  columns: Column[];
  currency: Currency;
}

export function BoardPage({ columns, currency }: BoardPageProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useFit(columns, () => box.current && fitBoard(box.current));

  const row = ({
    id,
    name,
    description,
    allergens,
    unit,
    priceCents,
    soldOut,
  }: Product): ReactElement => (
    <li key={id}>
      <div className={styles.line}>
        {soldOut ? <s dir="auto">{name}</s> : <bdi>{name}</bdi>}
        <i />
        {soldOut ? (
          <mark>Sold out</mark>
        ) : (
          <b dir="ltr">
            {formatMoney(priceCents, currency)}
            <small>{PER[unit]}</small>
          </b>
        )}
      </div>
      <p>
        {description && (
          <span>
            <bdi>{description}</bdi>
            {'\u2002'}
          </span>
        )}
        {allergens.length > 0 && <em dir="ltr">{allergenWords(allergens)}</em>}
      </p>
    </li>
  );

  return (
    <div ref={box} className={styles.box}>
      <div className={styles.columns}>
        {columns.map((sections, side) => (
          <div key={side}>
            {sections.map((products) => {
              const [{ group }] = products;
              const runsOn = side > 0 && columns[0]?.some(([first]) => first.group === group);
              return (
                <section key={group} dir="auto" data-runs-on={runsOn}>
                  <h3>{group}</h3>
                  <ul>{products.map(row)}</ul>
                </section>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
