import { clsx } from 'clsx';
import { useContext, useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useState, type ReactElement } from 'react';
import { allergenWords } from '#shared/catalogue/allergens.ts';
import { productsOn } from '#shared/catalogue/groups.ts';
import type { Product, Unit } from '#shared/catalogue/product.ts';
import { pageMsOf } from '#shared/content/descriptor.ts';
import { ENGLISH } from '#shared/core/message.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import { columnsOf, type Column } from '#shared/feed/board-pages.ts';
import { Canvas } from '#client/drawing/canvas.tsx';
import { fitBoard, useFit } from '#client/drawing/fit-text.ts';
import { PricesContext } from '#client/drawing/prices.ts';
import { themeColors } from '#client/drawing/theme-colors.ts';
import type { SlideProps } from '../slide.ts';
import styles from './board.module.css';
import themes from './board-themes.module.css';

export function Slide({ content, elapsedMs, onFrame }: SlideProps<'menu'>): ReactElement {
  const { title, theme } = content;
  const { menu, datedFrom } = useContext(PricesContext) ?? {};
  const columns = useMemo(() => columnsOf(menu ? productsOn(menu, content) : []), [menu, content]);
  const pages = Math.ceil(columns.length / 2);
  const page = Math.min(usePage(pageMsOf(content), elapsedMs), pages - 1);
  const date = datedFrom?.();

  // The menu is to a board what its photo is to an announcement.
  const hasMenu = menu !== undefined;
  const reportFrame = useEffectEvent(() => onFrame?.());
  useEffect(() => {
    if (hasMenu) reportFrame();
  }, [hasMenu]);

  return (
    <Canvas>
      {() => (
        <div
          className={clsx(styles.board, themes.themed)}
          data-theme={theme}
          style={themeColors(theme)}
          dir="auto"
        >
          <h2 data-long={title.length > 24}>{title}</h2>
          {menu && pages > 0 ? (
            <BoardPage
              key={page}
              columns={columns.slice(2 * page, 2 * page + 2)}
              currency={menu.currency}
            />
          ) : (
            <p className={styles.empty} dir="ltr">
              Please ask at the counter.
            </p>
          )}
          <div className={styles.foot} dir="ltr">
            <b>{date && `Prices as of ${date}`}</b>
            {pages > 1 && `Page ${page + 1} of ${pages}`}
          </div>
        </div>
      )}
    </Canvas>
  );
}

/** The page that is due, from 0. Without `elapsedMs` it stays where it is. */
function usePage(pageMs: number, elapsedMs?: () => number): number {
  const [page, setPage] = useState(0);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function turn(): void {
      if (!elapsedMs) return;
      const ms = elapsedMs();
      const due = Math.max(Math.floor(ms / pageMs), 0);
      setPage(due);
      timer = setTimeout(turn, Math.ceil((due + 1) * pageMs - ms));
    }
    turn();
    return () => clearTimeout(timer);
  }, [pageMs, elapsedMs]);

  return page;
}

const PER: Record<Unit, string> = { each: '', kg: '/kg', '100g': '/100 g' };

function rowOf(product: Product, currency: Currency): ReactElement {
  const { id, name, description, allergens, unit, priceCents, soldOut } = product;
  return (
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
        {allergens.length > 0 && <em dir="ltr">{allergenWords(ENGLISH, product)}</em>}
      </p>
    </li>
  );
}

function BoardPage({ columns, currency }: { columns: Column[]; currency: Currency }): ReactElement {
  const box = useFit(columns, fitBoard);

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
                  <ul>{products.map((product) => rowOf(product, currency))}</ul>
                </section>
              );
            })}
          </div>
        ))}
      </div>
    </div>
  );
}
