import { createContext } from 'react';
import type { Menu } from '#shared/catalogue/product.ts';

/** What menu boards and offer slides draw from. */
export interface Prices {
  menu: Menu;
  /** For a preview: that of a shop which has this offer. */
  menuWith?: (offerId: string) => Menu | undefined;
  /** The day from which they date, in words, once that is long enough ago to be owned up to. */
  datedFrom?: () => string | undefined;
  /** Where a screen has a picture. Without this, it comes from the server. */
  urlOf?: (url: string) => string | undefined;
}

/** Boards draw the small copy of a product's image, of which a television can hold a page full. */
export const smallCopyOf = (image: string): string => `${image}/thumbnail`;

/** Nothing until a menu has come. */
export const PricesContext = createContext<Prices | undefined>(undefined);
