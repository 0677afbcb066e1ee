import { createContext } from 'react';
import type { Menu } from '#shared/catalogue/product.ts';

/** What menu boards draw from. */
export interface Prices {
  menu: Menu;
  /** The day from which they date, in words, once that is long enough ago to be owned up to. */
  datedFrom?: () => string | undefined;
}

/** Nothing until a menu has come. */
export const PricesContext = createContext<Prices | undefined>(undefined);
