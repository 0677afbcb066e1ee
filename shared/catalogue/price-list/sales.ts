// A list's sale prices, as offers. The next list changes or ends those, and no others.
import { msg, type Message } from '../../core/message.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Steps } from '../../core/steps.ts';
import { DAY_MS, instantOf, wallTimeOf } from '../../schedule/zone.ts';
import { scheduleSchema } from '../../schedule/schedule.ts';
import type { Catalogue } from '../catalogue.ts';
import { addOffer, changedOffer, changeOffer } from '../edit-offers.ts';
import { hasEnded } from '../fit-offers.ts';
import type { OfferChanges } from '../offer-schemas.ts';
import type { Offer } from '../offer.ts';
import { ID_PREFIX } from './limits.ts';
import type { Size } from './read-prices.ts';
import type { Row } from './table.ts';
import { quote, unreadable } from './words.ts';

/** With no terms, the product's sale ends. A notice says why a sale price has none. */
export interface Sale {
  terms?: OfferChanges;
  notice?: Message;
  /** It runs, but no offer can say it. */
  isUneven?: boolean;
}

/** By product. One that a person has since made into something else is theirs. */
export const salesIn = ({ offers = [] }: Catalogue): Map<string, Offer> =>
  new Map(
    offers
      .filter(({ id, productIds, count }) => id.startsWith(ID_PREFIX) && !productIds[1] && !count)
      .map((offer) => [offer.productIds[0] ?? '', offer]),
  );

/** An offer has one price or one percentage, whatever the size. */
function termsFor(sizes: Size[]): OfferChanges | undefined {
  const priceCents = Math.min(...sizes.map(({ cents }) => cents));
  const [first] = sizes;
  if (first?.saleCents === undefined) return undefined;
  const saved = first.cents - first.saleCents;
  if (sizes.every(({ cents, saleCents }) => saleCents === cents - saved) && saved <= priceCents)
    return { priceCents: priceCents - saved };
  const percentOff = Math.round((100 * saved) / first.cents);
  const isShare = ({ cents, saleCents }: Size): boolean =>
    saleCents === Math.round((cents * (100 - percentOff)) / 100);
  return sizes.every(isShare) ? { percentOff } : undefined;
}

function dateIn(cell: string): string {
  const date = /^\d{4}-\d\d-\d\d(?=$|[ T])/.exec(cell)?.[0];
  if (date && scheduleSchema.shape.scheduledDate.safeParse(date).success) return date;
  throw unreadable(msg('Write the date {date} like 2027-03-14.', { date: quote(cell) }));
}

function datesOf({ cells: { saleStart, saleEnd } }: Row, timeZone: string): OfferChanges {
  const dates: OfferChanges = {};
  if (saleStart !== undefined) {
    dates.scheduleType = saleStart ? 'later' : 'now';
    dates.scheduledDate = saleStart ? dateIn(saleStart) : null;
    dates.scheduledTime = saleStart ? '00:00' : null;
  }
  if (saleEnd !== undefined) {
    const end = saleEnd && instantOf(wallTimeOf(dateIn(saleEnd), '00:00') + DAY_MS, timeZone);
    dates.expiresAt = end ? new Date(end).toISOString() : null;
  }
  return dates;
}

/** Nothing for a list with no column of sale prices. `isWhole` if `sizes` are all that it has. */
export function readSale(
  row: Row,
  sizes: Size[],
  { isWhole, timeZone }: { isWhole: boolean; timeZone: string },
): Sale | undefined {
  const { name = '', salePrice, wasPrice } = row.cells;
  if (salePrice === undefined && wasPrice === undefined) return undefined;
  const values = { name: quote(name) };
  const isWritten = /[1-9]/.test(salePrice ?? '');
  const onSale = sizes.filter(({ saleCents }) => saleCents !== undefined);
  if (onSale.length === 0 && !isWritten) return {};
  if (onSale.length > 0 && onSale.every(({ cents, saleCents = 0 }) => saleCents >= cents))
    return { notice: msg('The sale price of {name} is not below its price.', values) };

  const terms = isWhole ? termsFor(sizes) : undefined;
  if (!terms) {
    return {
      isUneven: true,
      notice: msg(
        'An offer takes the same off every size, but the sale of {name} does not.',
        values,
      ),
    };
  }
  const dates = datesOf(row, timeZone);
  if (dates.expiresAt && Date.parse(dates.expiresAt) <= Date.now())
    return { notice: msg('The sale of {name} has ended.', values) };
  return { terms: { ...terms, ...dates } };
}

/** An offer that cannot be added leaves its product at the usual price, with a notice. */
export function* withSales(
  start: Catalogue,
  sales: Map<string, Sale>,
  newId: () => string,
): Steps<Catalogue> {
  const olds = salesIn(start);
  let catalogue = start;
  for (const [productId, sale] of sales) {
    const [old, { terms }] = [olds.get(productId), sale];
    if (!terms || (old && JSON.stringify(changedOffer(old, terms)) === JSON.stringify(old)))
      continue;
    // Another price is another sale, which the end of the last one must not hold back.
    const restart = old && hasEnded(old, Date.now()) && { expiresAt: null };
    try {
      catalogue = old
        ? changeOffer(catalogue, old.id, { ...restart, ...terms })
        : addOffer(catalogue, ID_PREFIX + newId(), { ...terms, productIds: [productId] });
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      sale.notice = fault.reason;
    }
    yield;
  }
  return catalogue;
}
