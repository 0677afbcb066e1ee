// What a board of plain prices can do without: sizes, choices, offers, hours, pieces, notice and tax.
import { useMemo, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { useSaleTime } from '#client/drawing/use-sale-time.ts';
import type { GroupChoice } from '#shared/catalogue/groups.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { Selling } from './columns.tsx';
import { footOf } from './selling-foot.tsx';
import { rowsOf } from './selling-rows.tsx';
import styles from './selling.module.css';
import { listingOf, soldOn } from './sold.ts';

interface SoldNowProps {
  menu: Menu;
  board: GroupChoice;
  draw: (menu: Menu, selling: Selling) => ReactElement;
}

/** Draws a board afresh whenever what it sells changes, by an edit or by the clock. */
export function SoldNow({ menu: sent, board, draw }: SoldNowProps): ReactElement {
  const look = useLook();
  const { menu, at } = useSaleTime(sent);
  const [sold, selling] = useMemo(() => {
    const onSale = soldOn(board, menu, at);
    const listings = new Map(onSale.products.map((each) => [each.id, listingOf(each, onSale)]));
    const { measured, ...rows } = rowsOf(onSale, listings, look);
    const drawing: Selling = { ...rows, footOf: footOf(onSale, listings, look) };
    return [{ ...onSale, products: onSale.products.map(measured) }, drawing] as const;
  }, [board, menu, at, look]);
  return <div className={styles.sold}>{draw(sold, selling)}</div>;
}
