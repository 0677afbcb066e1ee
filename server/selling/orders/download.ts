// Customers' details stay out: they are erased on time here, and a copy would not be.
import type { Shops } from '#server/fleet/shops/service.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { tablePart, type Download, type DownloadPart } from '#server/platform/services/download.ts';
import { toMajorUnits, type CsvCell } from '#shared/core/csv-cell.ts';
import { msg } from '#shared/core/message.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import type { OrderLine } from '#shared/orders/order.ts';
import { STATUS_LABELS } from '#shared/orders/status-words.ts';
import { CHANNEL_NAMES } from '#shared/reports/sales/origin-words.ts';
import { wallTimeAt } from '#shared/schedule/zone.ts';
import { INDEXES, type OrderModel, type OrderRecord } from './model.ts';

type Row = CsvCell[];

const ORDERS_A_READ = 200;

const WHICH_ORDER = [msg('Shop'), msg('Day'), msg('Order number'), msg('Status')];

const ORDER_HEADINGS = [
  [msg('Time of order'), msg('Time of pickup'), msg('Ordered by')],
  [msg('Currency'), msg('Net'), msg('Tax'), msg('Gross'), msg('Takings are estimated')],
].flat();

const LINE_HEADINGS = [
  [msg('Product'), msg('Product id'), msg('Choices'), msg('Offer')],
  [msg('Pieces'), msg('Grams'), msg('weight|Pounds')],
  [msg('Currency'), msg('Price'), msg('Unit'), msg('Customers saved'), msg('Total')],
  [msg('Tax rate (%)'), msg('Tax is added')],
].flat();

/** On the shop's clock, in a form that spreadsheets read as a time. */
const timeCell = (instant: Date | undefined, timeZone: string): string =>
  instant
    ? new Date(wallTimeAt(instant.getTime(), timeZone)).toISOString().slice(0, 19).replace('T', ' ')
    : '';

function orderRows(order: OrderRecord, timeZone: string): Row[] {
  const { channel = 'kiosk', currency, totalCents, taxCents = 0 } = order;
  const amounts = [totalCents - taxCents, taxCents, totalCents];
  return [
    [
      timeCell(order.placedAt, timeZone),
      timeCell(order.pickupAt, timeZone),
      CHANNEL_NAMES[channel],
      currency.code,
      ...amounts.map((cents) => toMajorUnits(cents, currency)),
      msg(order.isEstimate ? 'yes' : 'no'),
    ],
  ];
}

function quantityCells({ unit, quantity, weighed = quantity, pieces }: OrderLine): Row {
  if (unit === 'each') return [quantity, '', ''];
  return unit === 'lb' ? [pieces ?? '', '', weighed / 100] : [pieces ?? '', weighed, ''];
}

const namesOf = (list: { name?: string }[] = []): string =>
  list.flatMap(({ name }) => name ?? []).join(', ');

const lineRows = ({ lines, currency, isTaxAdded }: OrderRecord): Row[] =>
  lines.map((line) => [
    line.name,
    line.productId,
    namesOf(line.choices),
    namesOf(line.offers),
    ...quantityCells(line),
    currency.code,
    toMajorUnits(line.priceCents, currency),
    line.unit === 'each' ? '' : line.unit,
    toMajorUnits(line.savedCents ?? 0, currency),
    toMajorUnits(line.totalCents, currency),
    line.taxPercent ?? '',
    msg(isTaxAdded ? 'yes' : 'no'),
  ]);

export function orderDownloads(model: OrderModel, shops: Shops): DownloadPart[] {
  // Not a cursor, which the database would close while a slow reader kept it waiting.
  function readAfter(
    { businessId, startedAt }: Download,
    last?: OrderRecord,
  ): Promise<OrderRecord[]> {
    const placedAt = { $gte: last?.placedAt ?? new Date(0), $lte: startedAt };
    const later = last && {
      $or: [{ placedAt: { $gt: last.placedAt } }, { _id: { $gt: last._id } }],
    };
    return model
      .find({ businessId, placedAt, ...later })
      .sort('placedAt _id')
      .hint(INDEXES.byBusiness)
      .limit(ORDERS_A_READ)
      .lean()
      .exec();
  }

  async function* rows(
    download: Download,
    headings: Row,
    rowsOf: typeof orderRows,
  ): AsyncGenerator<Row> {
    const all = await shops.listWithPast(download.businessId);
    const byId = new Map(all.map((shop) => [shop.id, shop]));
    function wholeRows(order: OrderRecord): Row[] {
      const { name = '', timeZone = 'UTC' } = byId.get(order.shopId) ?? {};
      const which = [name, order.day, order.number, STATUS_LABELS[order.status]];
      return rowsOf(order, timeZone).map((row) => [...which, ...row, order._id]);
    }

    yield [...WHICH_ORDER, ...headings, msg('Order id')];
    let orders = await readAfter(download);
    while (orders.length > 0) {
      yield* (await inSlices(mapInSteps(orders, wholeRows))).flat();
      orders = await readAfter(download, orders.at(-1));
    }
  }

  return [
    tablePart(
      'orders.csv',
      msg('Every order, including those that were cancelled.'),
      (download) => ({
        rows: rows(download, ORDER_HEADINGS, orderRows),
      }),
    ),
    tablePart('order-lines.csv', msg('What was in each order.'), (download) => ({
      rows: rows(download, LINE_HEADINGS, lineRows),
    })),
  ];
}
