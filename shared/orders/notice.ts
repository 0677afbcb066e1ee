import type { Menu, Product } from '../catalogue/product.ts';
import { msg, type Message } from '../core/message.ts';

/** How many trading days ahead a cart must be ordered: as many as its slowest product needs. */
export const noticeOf = (lines: readonly { product: Pick<Product, 'noticeDays'> }[]): number =>
  Math.max(0, ...lines.map(({ product }) => product.noticeDays ?? 0));

export const noticeInWords = (days: number): Message =>
  msg('{days, plural, one {Order # day ahead} other {Order # days ahead}}', { days });

/** What a kiosk sells, whose orders are all for now. */
export const withoutNotice = (menu: Menu): Menu => ({
  ...menu,
  products: menu.products.filter(({ noticeDays }) => !noticeDays),
});
