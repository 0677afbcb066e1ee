import type { CsvCell, Decimal } from '#shared/core/csv-cell.ts';
import { msg } from '#shared/core/message.ts';
import { minorDigits, type Currency } from '#shared/core/money.ts';
import type {
  Amount,
  ProductSales,
  SalesExport,
  SalesReport,
} from '#shared/reports/sales/sales.ts';

type Row = CsvCell[];

const AMOUNT = [msg('Currency'), msg('Takings'), msg('Takings are estimated')];
const SALES = [msg('Orders'), msg('Pieces'), msg('Grams'), ...AMOUNT];

const blanks = (count: number): Row => Array.from({ length: count }, () => '');

function toMajorUnits(cents: number, currency: Currency): Decimal {
  const places = minorDigits(currency);
  return { value: cents / 10 ** places, places };
}

function amountCells({ currency, totalCents, isEstimate }: Amount): Row {
  return [currency.code, toMajorUnits(totalCents, currency), msg(isEstimate ? 'yes' : 'no')];
}

/** A row for each currency. The counts are in the first alone, so that their columns add up. */
function salesRows(subject: Row, counts: Row, product: ProductSales): Row[] {
  const { orders, pieces = '', grams = '', takings } = product;
  const allCounts = [...counts, orders, pieces, grams];
  const [first = blanks(AMOUNT.length), ...others] = takings.map(amountCells);
  return [
    [...subject, ...allCounts, ...first],
    ...others.map((amount) => [...subject, ...blanks(allCounts.length), ...amount]),
  ];
}

/** Each is a heading, and then its rows. */
export const TABLES: Record<SalesExport, (report: SalesReport) => Row[]> = {
  days: ({ days }) => [
    [msg('Day'), msg('Orders'), ...AMOUNT, msg('Average ticket')],
    ...days.flatMap(({ day, takings }) =>
      takings.map((each) => [
        day,
        each.orders,
        ...amountCells(each),
        toMajorUnits(each.averageCents, each.currency),
      ]),
    ),
  ],
  hours: ({ hours }) => [[msg('Hour'), msg('Orders')], ...hours.entries()],
  products: ({ products }) => [
    [msg('Product'), msg('Product id'), ...SALES],
    ...products.flatMap((product) => salesRows([product.name, product.id], [], product)),
  ],
  pairs: ({ pairs }) => [
    [msg('Product'), msg('Bought with'), msg('Orders')],
    ...pairs.map(({ products, orders }) => [...products.map(({ name }) => name), orders]),
  ],
  adverts: ({ adverts }) => [
    [msg('Advert'), msg('Feed'), msg('Product'), msg('Plays'), ...SALES],
    ...adverts.flatMap(({ title, feedName, plays = '', product }) =>
      salesRows([title, feedName, product.name], [plays], product),
    ),
  ],
};
