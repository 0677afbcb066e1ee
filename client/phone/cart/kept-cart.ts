import type { Cart } from '#shared/orders/cart.ts';
import type { Terms } from '#shared/orders/on-sale.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';

/** After so long untouched, a cart is more likely forgotten than wanted. */
export const CART_LIFE_MS = DAY_MS;

/** Raise this when a product or the terms change shape, and carts from before are dropped. */
const FORMAT = 1;

/** A cart as its customer last saw it, so that what has changed since can be put to them. */
export interface KeptCart {
  lines: Cart;
  /** Absent until something has been added. */
  terms?: Terms;
  pickupAt?: string;
  advertId?: string;
}

const EMPTY: KeptCart = { lines: [] };

// The page has no schemas. A checksum tells its own writing from anything else, however deep.
function checksumOf(text: string): string {
  let sum = FORMAT;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum.toString(36);
}

export function writeCart(cart: KeptCart, now: number): string {
  const text = JSON.stringify({ cart, savedAt: now });
  return `${checksumOf(text)} ${text}`;
}

/** Empty if there is none, or it is damaged or old. */
export function readCart(stored: string | undefined, now: number): KeptCart {
  const [, checksum, text] = /^(\S+) (.+)$/s.exec(stored ?? '') ?? [];
  if (!text || checksum !== checksumOf(text)) return EMPTY;
  const { cart, savedAt } = JSON.parse(text) as { cart: KeptCart; savedAt: number };
  return now - savedAt < CART_LIFE_MS ? cart : EMPTY;
}

/** The cart with these lines, and as much of the terms as bears on them. */
export function withLines(cart: KeptCart, lines: Cart, terms: Terms): KeptCart {
  // The next cart is not for the time of one that was given up.
  if (lines.length === 0) return { lines, advertId: cart.advertId };
  const { currency, tax, optionSets, offers } = terms;
  const products = lines.map(({ product }) => product);
  return {
    ...cart,
    lines,
    terms: {
      currency,
      tax,
      optionSets: optionSets?.filter(({ id }) =>
        products.some(({ optionSetIds }) => optionSetIds?.includes(id)),
      ),
      offers: offers?.filter(({ productIds }) =>
        products.some(({ id }) => productIds.includes(id)),
      ),
    },
  };
}
