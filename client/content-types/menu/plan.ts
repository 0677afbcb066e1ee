import type { Size } from '#client/drawing/use-size.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { BoardStyle } from '#shared/content/menu/styles.ts';
import { WHOLE, type Rectangle } from '#shared/core/rectangle.ts';
import type { Edge } from '../ordering-code/place-card.ts';
import { divide, equalShares, heightsIn, SLACK } from './divide.ts';

/** Lengths are in the pixels of a full-HD screen. */
export interface Box extends Size {
  panels?: readonly Rectangle[];
  isBilingual: boolean;
  /** It is one whole screen, which is what a form's preview shows and counts the pages of. */
  isWhole: boolean;
  /** Its turn lasts so many times `pageMs`. */
  timedPages: number;
  pageMs: number;
  /** Where the last sheet has the code for phone orders. It moves no product to another page. */
  codeEdge?: Edge;
}

/** As much of a board as one panel shows. Off a wall, that is all of it. */
export interface Sheet {
  /** In percent of the board's box. */
  place: Rectangle;
  /** How large its title, frame and margins are drawn. */
  zoom: number;
  shape?: 'band' | 'narrow' | 'cards' | 'stacked';
  hasTitle: boolean;
}

/** Lengths are in the pixels of a full-HD screen. */
export interface Plan {
  style: BoardStyle;
  sheets: Sheet[];
  /** By page, sheet and column. */
  pages: Product[][][][];
  /** Below this size, names are better broken than made smaller. */
  snugPx: number;
}

/** Pages differ less than columns may, since the fullest sets the size of its names. */
export const PAGE_SLACK = 0.1;
const COLUMN_EMS = 17;

/** A list on a whole screen, which most boards are. `plan-box.ts` plans all others. */
export function planScreen(products: Product[], box: Box): Plan {
  const heightOf = heightsIn(COLUMN_EMS, 'list', box.isBilingual);
  const shares = equalShares(Math.min(box.timedPages, products.length || 1));
  const mostInOneColumn = box.isBilingual ? 3 : 5;
  const pages = divide(products, shares, heightOf, PAGE_SLACK).map((page) => {
    const columns = box.width > box.height && page.length > mostInOneColumn ? 2 : 1;
    return [divide(page, equalShares(columns), heightOf, SLACK)];
  });
  return { style: 'list', sheets: [{ place: WHOLE, zoom: 1, hasTitle: true }], pages, snugPx: 48 };
}
