import { toMajorUnits, type CsvCell, type Decimal } from '#shared/core/csv-cell.ts';
import { msg } from '#shared/core/message.ts';
import { productsSoldBy } from '#shared/reports/sales/offer-products.ts';
import { CHANNEL_NAMES, codeName } from '#shared/reports/sales/origin-words.ts';
import type {
  Amount,
  ChannelSales,
  OfferSales,
  ProductSales,
  SalesExport,
  SalesReport,
  Takings,
} from '#shared/reports/sales/sales.ts';
import { withoutRate } from './takings.ts';

type Row = CsvCell[];

const AMOUNT = [msg('Currency'), msg('Takings'), msg('Takings are estimated')];
const SALES = [msg('Orders'), msg('Pieces'), msg('Grams'), ...AMOUNT];
const TAKINGS = [msg('Orders'), ...AMOUNT, msg('Average ticket')];
const POUNDS = msg('weight|Pounds');

const blanks = (count: number): Row => Array.from({ length: count }, () => '');

function amountCells({ currency, totalCents, isEstimate }: Amount): Row {
  return [currency.code, toMajorUnits(totalCents, currency), msg(isEstimate ? 'yes' : 'no')];
}

const takingsRows = (subject: Row, takings: ChannelSales['takings']): Row[] =>
  takings.map((each) => [
    ...subject,
    each.orders,
    ...amountCells(each),
    toMajorUnits(each.averageCents, each.currency),
  ]);

/** The column comes last, and only where it is used, so that no other moves. */
const hasPounds = ({ products }: SalesReport): boolean => products.some(({ pounds }) => pounds);
const salesHeadings = (report: SalesReport): Row =>
  hasPounds(report) ? [...SALES, POUNDS] : SALES;

/** A row for each currency. The counts are in the first alone, so that their columns add up. */
function salesRows(subject: Row, counts: Row, product: ProductSales, withPounds: boolean): Row[] {
  const { orders, pieces = '', grams = '', pounds = '', takings } = product;
  const last = withPounds ? [pounds] : [];
  const allCounts = [...counts, orders, pieces, grams];
  const [first = blanks(AMOUNT.length), ...others] = takings.map(amountCells);
  return [
    [...subject, ...allCounts, ...first, ...last],
    ...others.map((amount) => [
      ...subject,
      ...blanks(allCounts.length),
      ...amount,
      ...blanks(last.length),
    ]),
  ];
}

function taxRows(day: string, takings: Takings): Row[] {
  const { currency, taxes = [withoutRate(takings)] } = takings;
  const money = (cents: number): Decimal => toMajorUnits(cents, currency);
  return taxes.map(({ percent, netCents, taxCents, isEstimate }) => [
    day,
    currency.code,
    ...(percent === null ? blanks(3) : [percent, money(netCents), money(taxCents)]),
    money(netCents + taxCents),
    msg(isEstimate ? 'yes' : 'no'),
  ]);
}

function offerRow(offer: OfferSales): Row {
  const { id, name = '', terms, orders, pieces = '', grams = '', pounds = '', currency } = offer;
  const { count = '', priceCents, percentOff = '' } = terms;
  const price = priceCents === undefined ? '' : toMajorUnits(priceCents, currency);
  return [
    [name, id, productsSoldBy(offer), count, price, percentOff],
    [orders, pieces, grams, ...amountCells(offer), pounds],
    toMajorUnits(offer.savedCents, currency),
  ].flat();
}

/** Each is a heading, and then its rows. */
export const TABLES: Record<SalesExport, (report: SalesReport) => Row[]> = {
  days: ({ days }) => [
    [msg('Day'), ...TAKINGS],
    ...days.flatMap(({ day, takings }) => takingsRows([day], takings)),
  ],
  hours: ({ hours }) => [[msg('Hour'), msg('Orders')], ...hours.entries()],
  products: (report) => [
    [msg('Product'), msg('Product id'), ...salesHeadings(report)],
    ...report.products.flatMap((product) =>
      salesRows([product.name, product.id], [], product, hasPounds(report)),
    ),
  ],
  pairs: ({ pairs }) => [
    [msg('Product'), msg('Bought with'), msg('Orders')],
    ...pairs.map(({ products, orders }) => [...products.map(({ name }) => name), orders]),
  ],
  adverts: (report) => [
    [msg('Advert'), msg('Feed'), msg('Product'), msg('Plays'), ...salesHeadings(report)],
    ...report.adverts.flatMap(({ title, feedName, plays = '', product }) =>
      salesRows([title, feedName, product.name], [plays], product, hasPounds(report)),
    ),
  ],
  taxes: ({ days }) => [
    [
      msg('Day'),
      msg('Currency'),
      msg('Tax rate (%)'),
      msg('Net'),
      msg('Tax'),
      msg('Gross'),
      msg('Takings are estimated'),
    ],
    ...days.flatMap(({ day, takings }) => takings.flatMap((each) => taxRows(day, each))),
  ],
  offers: ({ offers }) => [
    [
      [msg('Offer'), msg('Offer id'), msg('Products')],
      [msg('Pieces for the price'), msg('Price'), msg('Discount (%)')],
      [...SALES, POUNDS, msg('Customers saved')],
    ].flat(),
    ...offers.map(offerRow),
  ],
  choices: ({ choices }) => [
    [msg('Set of choices'), msg('Choice'), msg('Choice id'), msg('Orders'), msg('Times chosen')],
    ...choices.map(({ setName = '', name, id, orders, chosen }) => [
      setName,
      name,
      id,
      orders,
      chosen,
    ]),
  ],
  channels: ({ channels }) => [
    [msg('Ordered by'), ...TAKINGS],
    ...channels.flatMap(({ channel, takings }) => takingsRows([CHANNEL_NAMES[channel]], takings)),
  ],
  codes: ({ codes }) => [
    [msg('Advert'), msg('Feed'), msg('Item id'), ...TAKINGS],
    ...codes.flatMap((code) =>
      takingsRows([code.title || codeName(code), code.feedName ?? '', code.id], code.takings),
    ),
  ],
};
