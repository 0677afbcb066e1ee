// What a board says of each product at one instant. Every figure comes from the pricing that charges.
import { productsOn, type GroupChoice } from '#shared/catalogue/groups.ts';
import type { Choice, OptionSet } from '#shared/catalogue/option-set.ts';
import type { Menu, Product } from '#shared/catalogue/product.ts';
import { mayBeSizes } from '#shared/catalogue/sizes.ts';
import { flatMap } from '#shared/core/flat-map.ts';
import { sumOf } from '#shared/feed/board-measures.ts';
import { startingChoices, withDefaultAllergens } from '#shared/orders/as-listed.ts';
import { onSaleAt } from '#shared/orders/on-sale.ts';
import { priceCart } from '#shared/orders/price-cart.ts';
import { setsOf, surchargeOf, unitPrice, type UnitPrice } from '#shared/orders/unit-price.ts';

/** More would leave no room for a name, so they are listed with the other choices. */
const MOST_SIZES = 4;
const MOST_BUNDLES = 2;

export interface Size extends UnitPrice {
  choice: Choice;
}

/** A choice that changes the price, and by how much. */
export interface Extra {
  set: OptionSet;
  choice: Choice;
  cents: number;
}

export interface Listing {
  /** With the choices that a customer starts with. */
  price: UnitPrice;
  sizes: Size[];
  /** The one in `price`, if there are too many sizes for columns. */
  pricedSize?: Choice;
  /** So many for a price, in the cheapest size. */
  bundles: { count: number; cents: number }[];
  extras: Extra[];
}

/**
 * The menu with only this board's products, as they are sold now. With all of them out of hours it
 * keeps them: the board is then off air, and seen only in a preview or as it slides away.
 */
export function soldOn(board: GroupChoice, menu: Menu, now: number): Menu {
  const own = { ...menu, products: productsOn(menu, board) };
  const open = onSaleAt(own, now);
  const sold = open.products.length > 0 ? open : onSaleAt({ ...own, groupHours: {} }, now);
  return { ...sold, products: sold.products.map((each) => withDefaultAllergens(each, menu)) };
}

export function listingOf(product: Product, menu: Menu): Listing {
  const sets = setsOf(product, menu.optionSets);
  const offers = menu.offers?.filter(({ productIds }) => productIds.includes(product.id)) ?? [];
  const costOf = (choice: Choice): number => surchargeOf(product, choice);
  const priceWith = (choices: Choice[]): UnitPrice =>
    unitPrice(product, offers, sumOf(choices, costOf));

  const sizing = sets.find((set) => mayBeSizes(set) && new Set(set.choices.map(costOf)).size > 1);
  const sizeSet = sizing && sizing.choices.length <= MOST_SIZES ? sizing : undefined;
  const otherSets = sets.filter((set) => set !== sizeSet);
  const others = flatMap(otherSets, (set) => startingChoices(product, set));
  const starting = sizeSet ? others.concat(startingChoices(product, sizeSet)) : others;
  const price = priceWith(starting);
  const sizes = sizeSet?.choices.map((choice) => ({ choice, ...priceWith([choice, ...others]) }));

  function extrasOf(set: OptionSet): Extra[] {
    // Where only one can be had, it takes the place of the one in the price.
    const kept = starting.filter((each) => set.max > 1 || !set.choices.includes(each));
    return set.choices
      .filter((choice) => !choice.soldOut && !starting.includes(choice))
      .map((choice) => {
        const cents = priceWith([choice, ...kept]).priceCents - price.priceCents;
        return { set, choice, cents };
      })
      .filter(({ cents }) => cents !== 0);
  }

  const cheapest = (sizeSet?.choices ?? [])
    .filter(({ soldOut }) => !soldOut)
    .sort((one, other) => costOf(one) - costOf(other))
    .slice(0, 1);
  const choiceIds = others.concat(cheapest).map(({ id }) => id);
  const counts = new Set(offers.map(({ count = 0 }) => count).filter(Boolean));
  const bundles = [...counts]
    .sort((one, other) => one - other)
    .map((count) => {
      const purchase = { product, quantity: count, choiceIds };
      const [line] = priceCart([purchase], { ...menu, offers }).lines;
      // One that another offer beats is never charged, so it is not promised.
      const isCharged = line?.offers?.some((offer) => offer.count === count);
      return { count: isCharged ? count : 0, cents: line?.totalCents ?? 0 };
    })
    .filter(({ count }) => count > 0)
    .slice(0, MOST_BUNDLES);

  const pricedSize = others.find((choice) => sizing?.choices.includes(choice));
  return { price, sizes: sizes ?? [], pricedSize, bundles, extras: flatMap(otherSets, extrasOf) };
}
