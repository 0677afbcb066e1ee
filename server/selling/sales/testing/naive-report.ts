import { DateTime } from 'luxon';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const distinct = (values) => [...new Set<string>(values)].sort();
const holds = (id) => (order) => order.lines.some(({ productId }) => productId === id);

const linesOf = (orders) => orders.flatMap((order) => order.lines);
const isUnweighed = ({ unit, weighed }) => unit !== 'each' && !weighed;
const byId = (entries) => Object.fromEntries(entries.map(({ id, ...rest }) => [id, rest]));

function quantitiesIn(lines) {
  const total = (...units) =>
    sum(lines.map((line) => (units.includes(line.unit) ? (line.weighed ?? line.quantity) : 0)));
  return {
    pieces: total('each') || undefined,
    grams: total('kg', '100g') || undefined,
    pounds: total('lb') / 100 || undefined,
  };
}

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

function taxesOf(orders) {
  if (orders.every((order) => !order.taxes)) return undefined;
  const all = orders.flatMap(
    (order) => order.taxes ?? { percent: null, netCents: order.totalCents, taxCents: 0 },
  );
  return [8.875, 4, 0, null].flatMap((percent) => {
    const some = all.filter((each) => each.percent === percent);
    const [netCents, taxCents] = ['netCents', 'taxCents'].map((key) =>
      sum(some.map((each) => each[key])),
    );
    const lines = linesOf(orders).filter(({ taxPercent = null }) => taxPercent === percent);
    const isEstimate = lines.some(isUnweighed);
    return some.length
      ? { percent, netCents, taxCents, grossCents: netCents + taxCents, isEstimate }
      : [];
  });
}

function offersOf(orders) {
  const partsIn = (some) =>
    linesOf(some).flatMap((line) =>
      (line.offers ?? []).map(({ id, quantity, savedCents }) => ({
        ...line,
        id,
        ...(line.unit === 'each' && {
          quantity,
          savedCents,
          totalCents: quantity * line.usualPriceCents - savedCents,
        }),
      })),
    );
  return distinct(partsIn(orders).map(({ id }) => id)).flatMap((id) => {
    const own = (some) => partsIn(some).filter((part) => part.id === id);
    const figures = perCurrency(
      orders.filter((order) => own([order]).length),
      (some) => ({
        orders: some.length,
        ...quantitiesIn(own(some)),
        totalCents: sum(own(some).map((part) => part.totalCents)),
        savedCents: sum(own(some).map((part) => part.savedCents)),
        isEstimate: own(some).some(isUnweighed),
      }),
    );
    return Object.entries(figures).map(([code, each]) => ({ id: id + code, ...each }));
  });
}

function choicesOf(orders) {
  const idsIn = (line) => (line.choices ?? []).map(({ id }) => id);
  return distinct(linesOf(orders).flatMap(idsIn)).map((id) => {
    const has = (line) => idsIn(line).includes(id);
    return {
      id,
      orders: orders.filter(({ lines }) => lines.some(has)).length,
      chosen: sum(
        linesOf(orders)
          .filter(has)
          .map((line) => (line.unit === 'each' ? line.quantity : 1)),
      ),
    };
  });
}

const takingsOf = (orders) =>
  perCurrency(orders, (some) => {
    const totalCents = sum(some.map((order) => order.totalCents));
    return {
      orders: some.length,
      totalCents,
      averageCents: Math.round(totalCents / some.length),
      isEstimate: some.some((order) => order.isEstimate),
      taxCents: taxesOf(some) && sum(some.map((order) => order.taxCents)),
      taxes: taxesOf(some),
    };
  });

const originOf = (orders) => ({
  orders: orders.length,
  takings: takingsOf(orders.map((order) => ({ ...order, taxes: undefined }))),
});

function productOf(sales, id) {
  const orders = sales.filter(holds(id));
  const linesIn = (some) => linesOf(some).filter((l) => l.productId === id);
  return {
    id,
    orders: orders.length,
    ...quantitiesIn(linesIn(orders)),
    takings: perCurrency(orders, (some) => ({
      totalCents: sum(linesIn(some).map((line) => line.totalCents)),
      isEstimate: linesIn(some).some(isUnweighed),
    })),
  };
}

/** Dates orders from their instants, with another library's calendar. */
export function dated(orders, zoneOf) {
  return orders.map((order) => {
    const zone = zoneOf(order.shopId);
    const local = DateTime.fromJSDate(order.pickupAt ?? order.placedAt, { zone });
    return { ...order, zone, day: local.toISODate(), hour: local.hour };
  });
}

/** The figures, straight from `dated` orders. */
export function naiveReport(all, period, now) {
  const inPeriod = distinct(all.map(({ zone }) => zone)).flatMap((zone) => {
    const local = DateTime.fromMillis(now, { zone });
    const [start, end] = [local.startOf(period.replace('today', 'day')), local.endOf('day')];
    return all.filter(
      ({ placedAt, pickupAt: at = placedAt, ...order }) =>
        order.zone === zone && at >= start.toMillis() && at <= end.toMillis(),
    );
  });
  const sales = inPeriod.filter(({ status }) => status !== 'cancelled');
  const waits = sales
    .filter(({ readyAt, pickupAt }) => readyAt && !pickupAt)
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
    offers: byId(offersOf(sales)),
    choices: byId(choicesOf(sales)),
    channels: [undefined, 'phone'].map((channel) =>
      originOf(sales.filter((order) => order.channel === channel)),
    ),
    codes: distinct(sales.flatMap(({ advert }) => advert?.id ?? []))
      .map((id) => ({ id, ...originOf(sales.filter(({ advert }) => advert?.id === id)) }))
      .sort((one, other) => other.orders - one.orders),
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
    offers: byId(
      report.offers.map(
        ({ id, currency, terms: _terms, products: _names, isRemoved: _is, ...rest }) => ({
          id: id + currency.code,
          ...rest,
        }),
      ),
    ),
    choices: byId(
      report.choices.map((each) => ({ id: each.id, orders: each.orders, chosen: each.chosen })),
    ),
    channels: report.channels.map((each) => ({
      orders: each.orders,
      takings: byCode(each.takings),
    })),
    codes: report.codes.map((each) => ({
      id: each.id,
      orders: each.orders,
      takings: byCode(each.takings),
    })),
  };
}
