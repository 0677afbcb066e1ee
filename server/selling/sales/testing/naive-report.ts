import { DateTime } from 'luxon';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const distinct = (values) => [...new Set<string>(values)].sort();
const holds = (id) => (order) => order.lines.some(({ productId }) => productId === id);

export const byCode = (amounts) =>
  Object.fromEntries(amounts.map(({ currency, ...rest }) => [currency.code, rest]));

function perCurrency(orders, figuresOf) {
  return Object.fromEntries(
    distinct(orders.map(({ currency }) => currency.code)).map((code) => [
      code,
      figuresOf(orders.filter(({ currency }) => currency.code === code)),
    ]),
  );
}

const takingsOf = (orders) =>
  perCurrency(orders, (some) => {
    const totalCents = sum(some.map((order) => order.totalCents));
    return {
      orders: some.length,
      totalCents,
      averageCents: Math.round(totalCents / some.length),
      isEstimate: some.some((order) => order.isEstimate),
    };
  });

function productOf(sales, id) {
  const orders = sales.filter(holds(id));
  const linesIn = (some) => some.flatMap((order) => order.lines).filter((l) => l.productId === id);
  const quantity = (wanted) =>
    sum(
      linesIn(orders)
        .filter(wanted)
        .map((line) => line.quantity),
    );
  return {
    id,
    orders: orders.length,
    pieces: quantity(({ unit }) => unit === 'each') || undefined,
    grams: quantity(({ unit }) => unit !== 'each') || undefined,
    takings: perCurrency(orders, (some) => ({
      totalCents: sum(linesIn(some).map((line) => line.totalCents)),
      isEstimate: linesIn(some).some(({ unit }) => unit !== 'each'),
    })),
  };
}

/** Dates orders from their instants, with another library's calendar. */
export function dated(orders, zoneOf) {
  return orders.map((order) => {
    const zone = zoneOf(order.shopId);
    const local = DateTime.fromJSDate(order.placedAt, { zone });
    return { ...order, zone, day: local.toISODate(), hour: local.hour };
  });
}

/** The figures, straight from `dated` orders. */
export function naiveReport(all, period, now) {
  const inPeriod = distinct(all.map(({ zone }) => zone)).flatMap((zone) => {
    const start = DateTime.fromMillis(now, { zone }).startOf(period.replace('today', 'day'));
    return all.filter((order) => order.zone === zone && order.placedAt >= start.toMillis());
  });
  const sales = inPeriod.filter(({ status }) => status !== 'cancelled');
  const waits = sales
    .filter(({ readyAt }) => readyAt)
    .map(({ readyAt, placedAt }) => (readyAt - placedAt) / 1000);
  const within = (tenths) =>
    waits
      .toSorted((one, other) => one - other)
      .find((_, index) => (index + 1) * 10 >= tenths * waits.length);
  const products = distinct(sales.flatMap(({ lines }) => lines.map((line) => line.productId)))
    .map((id) => productOf(sales, id))
    .sort((one, other) => other.orders - one.orders);
  const pairs = products.flatMap(({ id }, rank) =>
    products.slice(rank + 1).map((other) => ({
      ids: [id, other.id],
      orders: sales.filter(holds(id)).filter(holds(other.id)).length,
    })),
  );

  return {
    orders: sales.length,
    cancelled: inPeriod.length - sales.length,
    takings: takingsOf(sales),
    days: distinct(sales.map(({ day }) => day)).map((day) => ({
      day,
      takings: takingsOf(sales.filter((order) => order.day === day)),
    })),
    hours: Array.from({ length: 24 }, (_, hour) => sales.filter((o) => o.hour === hour).length),
    timeToReady: waits.length
      ? { orders: waits.length, medianSeconds: within(5), ninetiethSeconds: within(9) }
      : undefined,
    products,
    pairs: pairs
      .filter(({ orders }) => orders > 0)
      .sort((one, other) => other.orders - one.orders)
      .slice(0, 20),
  };
}

/** A real report, in the same form. */
export function comparable(report) {
  const { orders, cancelled, hours, timeToReady } = report;
  return {
    orders,
    cancelled,
    hours,
    timeToReady,
    takings: byCode(report.takings),
    days: report.days.map(({ day, takings }) => ({ day, takings: byCode(takings) })),
    products: report.products.map(({ name: _name, isRemoved: _isRemoved, ...product }) => ({
      ...product,
      takings: byCode(product.takings),
    })),
    pairs: report.pairs.map((pair) => ({
      ids: pair.products.map(({ id }) => id),
      orders: pair.orders,
    })),
  };
}
