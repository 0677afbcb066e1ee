import type { Offer } from '../catalogue/offer.ts';
import type { Product } from '../catalogue/product.ts';
import type { Tax } from '../catalogue/tax.ts';
import { flatMap } from '../core/flat-map.ts';
import type { Currency } from '../core/money.ts';
import { choicesOf, type LineChoice } from './choices.ts';
import { share, sum } from './exact.ts';
import { cheapestBundles, type Bundle, type Piece } from './multi-buys.ts';
import type { Terms } from './on-sale.ts';
import type { OrderLine } from './order.ts';
import { isWeighed, priceOf } from './pricing.ts';
import { totalsOf, type Totals } from './totals.ts';
import { unitPrice, type UnitPrice } from './unit-price.ts';

/** An amount of a product, as the customer wants it. */
export interface Purchase {
  product: Product;
  /** Always a weight, if the product is priced by weight. */
  quantity: number;
  /** That weight was asked for as so many pieces. */
  pieces?: number;
  choiceIds?: readonly string[];
  note?: string;
}

export type PricedLine = Omit<OrderLine, 'id'>;

export interface PricedCart extends Totals {
  /** One for each purchase, in their order. */
  lines: PricedLine[];
  currency: Currency;
}

type LineOffer = NonNullable<OrderLine['offers']>[number];

/** Some of a line's quantity, and what that costs. */
interface Part {
  quantity: number;
  totalCents: number;
}

/** A line while it is being priced. It stands for each of its pieces too. */
interface Draft extends Piece {
  purchase: Purchase;
  choices: LineChoice[];
  single: UnitPrice;
  bundled: Map<Offer, Part>;
}

function draftOf(purchase: Purchase, { optionSets, offers }: Terms): Draft {
  const { product, choiceIds } = purchase;
  const choices = choicesOf(product, optionSets, choiceIds);
  const surchargeCents = sum(choices.map(({ priceCents }) => priceCents));
  const single = unitPrice(product, offers, surchargeCents);
  const worthCents = single.priceCents - surchargeCents;
  return { productId: product.id, worthCents, purchase, choices, single, bundled: new Map() };
}

/**
 * In proportion to their own prices and rounded down, with the remainder on the last line. What
 * would take that past its own price goes on the line before.
 */
function shareOut({ offer, pieces }: Bundle<Draft>): void {
  const parts = [...new Set(pieces)].map((draft) => {
    const count = pieces.filter((piece) => piece === draft).length;
    return { draft, count, ownCents: count * draft.purchase.product.priceCents };
  });
  const whole = sum(parts.map(({ ownCents }) => ownCents));
  const floorOf = (ownCents: number): number => share(offer.priceCents, ownCents, whole)[0];
  let rest = offer.priceCents - sum(parts.map(({ ownCents }) => floorOf(ownCents)));
  for (const { draft, count, ownCents } of parts.reverse()) {
    const cents = Math.min(floorOf(ownCents) + rest, ownCents);
    rest -= cents - floorOf(ownCents);
    const surchargeCents = count * draft.single.usualCents - ownCents;
    const { quantity = 0, totalCents = 0 } = draft.bundled.get(offer) ?? {};
    draft.bundled.set(offer, {
      quantity: quantity + count,
      totalCents: totalCents + cents + surchargeCents,
    });
  }
}

function taxPercentOf({ taxRate }: Product, tax: Tax): number {
  if (taxRate === 'none') return 0;
  return (taxRate === 'reduced' ? tax.reducedPercent : undefined) ?? tax.standardPercent;
}

/** What an order keeps of an offer. */
const copyOf = (offer: Offer): Omit<LineOffer, 'quantity' | 'savedCents'> => ({
  id: offer.id,
  ...(offer.name && { name: offer.name }),
  ...(offer.count && { count: offer.count }),
  ...(offer.percentOff ? { percentOff: offer.percentOff } : { priceCents: offer.priceCents }),
});

function lineOf({ purchase, choices, single, bundled }: Draft, tax?: Tax): PricedLine {
  const { product, quantity, pieces, note } = purchase;
  const { id: productId, name, unit } = product;
  const { usualCents } = single;
  const savedOn = (part: Part): number =>
    priceOf({ unit, priceCents: usualCents }, part.quantity) - part.totalCents;

  const inBundles = [...bundled.values()];
  const singles = quantity - sum(inBundles.map((part) => part.quantity));
  // An offer that none of its pieces has is not part of the line.
  const offer = singles > 0 || bundled.size === 0 ? single.offer : undefined;
  const priceCents = offer ? single.priceCents : usualCents;
  const rest = { quantity: singles, totalCents: priceOf({ unit, priceCents }, singles) };
  const totalCents = sum([...inBundles, rest].map((part) => part.totalCents));

  const parts = offer ? new Map(bundled).set(offer, rest) : bundled;
  const offers = [...parts].map(([each, part]) => ({
    ...copyOf(each),
    quantity: part.quantity,
    savedCents: savedOn(part),
  }));
  const savedCents = savedOn({ quantity, totalCents });
  return {
    productId,
    name,
    unit,
    quantity,
    ...(pieces && { pieces }),
    ...(choices.length > 0 && { choices }),
    ...(note && { note }),
    priceCents,
    ...(offers.length > 0 && { usualPriceCents: usualCents, offers, savedCents }),
    ...(tax && { taxPercent: taxPercentOf(product, tax) }),
    totalCents,
  };
}

/**
 * What a cart costs, wherever that is shown or charged. It refuses nothing, so that it can price a
 * line whose choices are still being made.
 */
export function priceCart(purchases: readonly Purchase[], terms: Terms): PricedCart {
  const { offers = [], tax, currency } = terms;
  const drafts = purchases.map((purchase) => draftOf(purchase, terms));
  const pieces = flatMap(drafts, (draft) => {
    const { product, quantity } = draft.purchase;
    return isWeighed(product.unit) ? [] : Array.from({ length: quantity }, () => draft);
  });
  for (const bundle of cheapestBundles(pieces, offers)) shareOut(bundle);
  const lines = drafts.map((draft) => lineOf(draft, tax));
  return { lines, ...totalsOf(lines, tax?.isAdded), currency };
}
