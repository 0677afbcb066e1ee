import { useCallback } from 'react';
import type { Cart } from '#shared/orders/cart.ts';
import type { Terms } from '#shared/orders/on-sale.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { storedByShop, useStored } from '../stored.ts';

/** After so long untouched, a cart is more likely forgotten than wanted. */
const LIFE_MS = DAY_MS;

/** Raise this when a product or the terms change shape, and carts from before are dropped. */
const FORMAT = 1;

/** A cart as its customer last saw it, so that what has changed since can be put to them. */
export interface KeptCart {
  lines: Cart;
  /** Absent until something has been added. */
  terms?: Terms;
  /** The terms are those of a pickup time, which may since have been given up. */
  hasLaterTerms?: boolean;
  pickupAt?: string;
  advertId?: string;
}

interface Saved {
  cart: KeptCart;
  savedAt: number;
  checksum: number;
}

// The page has no schemas. A checksum tells its own writing from anything else, however deep.
function checksumOf(cart: KeptCart): number {
  const text = JSON.stringify(cart);
  let sum = FORMAT;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  return sum;
}

const cartAt = storedByShop<Saved>(
  'cart',
  (saved) => saved.checksum === checksumOf(saved.cart) && Date.now() - saved.savedAt < LIFE_MS,
);

const EMPTY: KeptCart = { lines: [] };

/** Giving nothing forgets the cart altogether. */
export type ChangeCart = (edit: (before: KeptCart) => KeptCart | undefined) => void;

/** One shop's cart, which all of this browser's tabs share. A damaged or old one is empty. */
export function useKeptCart(shopId: string): [KeptCart, ChangeCart] {
  const stored = cartAt(shopId);
  const change = useCallback<ChangeCart>(
    (edit) => {
      const cart = edit(stored.read()?.cart ?? EMPTY);
      stored.write(cart && { cart, savedAt: Date.now(), checksum: checksumOf(cart) });
    },
    [stored],
  );
  return [useStored(stored)?.cart ?? EMPTY, change];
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
    hasLaterTerms: cart.pickupAt !== undefined,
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
