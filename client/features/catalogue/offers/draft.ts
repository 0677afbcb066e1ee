import {
  BLANK_SCHEDULE,
  expiryOf,
  scheduleDraftOf,
  scheduleOf,
  type ScheduleDraft,
} from '#client/common/schedule/schedule-draft.ts';
import { offerChangesSchema, type OfferChanges } from '#shared/catalogue/offer-schemas.ts';
import type { OfferTerms } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import { parsePrice, priceText } from '#shared/catalogue/read-price.ts';
import { numberInWords } from '#shared/core/figures.ts';
import type { Message } from '#shared/core/message.ts';
import type { Currency } from '#shared/core/money.ts';
import { reasonOf } from '#shared/core/parse.ts';
import { t } from '#client/ui/language/t.ts';

/** What the form's controls hold, valid or not. */
export interface OfferDraft extends ScheduleDraft {
  name: string;
  productIds: string[];
  kind: 'price' | 'percent' | 'multi-buy';
  price: string;
  percent: string;
  count: string;
  isEverywhere: boolean;
  shopIds: string[];
}

export interface Fault {
  field: keyof OfferDraft;
  message: Message;
}

export const blankDraft = (shopId?: string): OfferDraft => ({
  ...BLANK_SCHEDULE,
  name: '',
  productIds: [],
  kind: 'price',
  price: '',
  percent: '',
  count: '2',
  isEverywhere: !shopId,
  shopIds: shopId ? [shopId] : [],
});

export function draftOf(offer: Offer, currency: Currency, timeZone: string): OfferDraft {
  const { name = '', productIds, priceCents, percentOff, count, shopIds, expiresAt } = offer;
  const priced = count ? 'multi-buy' : 'price';
  return {
    ...scheduleDraftOf({ content: offer, expiresAt }, timeZone),
    name,
    productIds,
    kind: percentOff ? 'percent' : priced,
    price: priceCents === undefined ? '' : priceText(priceCents, currency),
    percent: percentOff ? numberInWords(t, percentOff) : '',
    count: String(count ?? 2),
    isEverywhere: !shopIds,
    shopIds: shopIds ?? [],
  };
}

/** With either decimal mark. Not a number unless all of the text is one. */
function figureOf(typed: string): number {
  const text = typed.replace(/[\s%]/g, '').replace(',', '.');
  return /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
}

function faultIn(changes: OfferChanges, field: Fault['field']): Fault | undefined {
  const [issue] = offerChangesSchema.safeParse(changes).error?.issues ?? [];
  return issue && { field, message: reasonOf(issue) };
}

export function readTerms(
  { kind, price, percent, count }: OfferDraft,
  currency: Currency,
): { terms: OfferTerms; fault?: Fault } {
  if (kind === 'percent') {
    const terms = { percentOff: figureOf(percent) };
    return { terms, fault: faultIn(terms, 'percent') };
  }
  const { cents, error } = parsePrice(price, currency);
  const pieces = kind === 'multi-buy' ? { count: figureOf(count) } : {};
  const fault = faultIn(pieces, 'count') ?? (error && { field: 'price', message: error });
  return { terms: { ...pieces, priceCents: cents }, fault };
}

/** The first, in the order of the form. The schedule's control finds its own. */
export function faultOf(draft: OfferDraft, currency: Currency): Fault | undefined {
  const { name, productIds, isEverywhere, shopIds } = draft;
  return (
    faultIn({ productIds }, 'productIds') ??
    readTerms(draft, currency).fault ??
    faultIn({ name }, 'name') ??
    faultIn(isEverywhere ? {} : { shopIds }, 'shopIds')
  );
}

/** The parts of an offer that two people can change apart. */
function partsOf(draft: OfferDraft, currency: Currency, timeZone: string): OfferChanges[] {
  const { scheduleType, ...times } = scheduleOf(draft);
  const cleared = Object.entries({ ...times, expiresAt: expiryOf(draft, timeZone) }).map(
    ([field, value]) => [field, value ?? null] as const,
  );
  return [
    { name: draft.name.trim() || null },
    { productIds: draft.productIds },
    { count: null, ...readTerms(draft, currency).terms },
    { shopIds: draft.isEverywhere ? null : draft.shopIds },
    { scheduleType, ...Object.fromEntries(cleared) },
  ];
}

/**
 * With `initial`, only the parts that differ from it, so that a colleague's changes stay. It has
 * its own zone, since the same end as typed is another instant once the offer moves to another shop.
 */
export function changesOf(
  draft: OfferDraft,
  currency: Currency,
  timeZone: string,
  initial?: { draft: OfferDraft; timeZone: string },
): OfferChanges {
  const before = initial ? partsOf(initial.draft, currency, initial.timeZone) : [];
  return partsOf(draft, currency, timeZone)
    .filter((part, at) => JSON.stringify(part) !== JSON.stringify(before[at]))
    .reduce((all, part) => ({ ...all, ...part }), {});
}
