import { DESCRIPTORS } from '#shared/content/content.ts';
import type { CsvCell } from '#shared/core/csv-cell.ts';
import { msg, type Translate } from '#shared/core/message.ts';
import type { PlayedItem, PlayedZone } from '#shared/reports/plays/batch.ts';
import { spanOf } from '#shared/reports/plays/days.ts';
import { MAX_BATCH_MS, PACK_PERIOD_MS } from '#shared/reports/plays/limits.ts';
import { covers } from '#shared/reports/plays/period.ts';
import type { DayTotal } from '#shared/reports/plays/roll-up.ts';
import { clip } from '#shared/reports/plays/spans.ts';
import type { TalliedScreen } from '#shared/reports/plays/tally.ts';
import { percentOf } from '#shared/reports/plays/zones.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { BatchRecord, PlayModels } from './model.ts';
import { batchesInOrder } from './packs.ts';
import type { Scope } from './scope.ts';
import { wholePlays } from './whole-plays.ts';

export type Row = CsvCell[];

const SUBJECT = [
  msg('Shop'),
  msg('Screen'),
  msg('Item'),
  msg('Type'),
  msg('Screen id'),
  msg('Item id'),
];

const WHERE = [msg('Zone'), msg('Percent of screen')];

const zoneCell = ({ layout, number }: Omit<PlayedZone, 'percent'>): string =>
  `${layout}: ${number}`;

/** The types are worded once, and not for each of a million rows. */
function subjectsIn(t: Translate): (shop: Shop, screen: TalliedScreen, item: PlayedItem) => Row {
  // In English the type is its code, which programs read.
  const worded = t.language === 'en' ? [] : Object.entries(DESCRIPTORS);
  const names = new Map(worded.map(([type, { name }]) => [type, t(name)]));
  return (shop, screen, { id, title, type }) => [
    shop.name,
    screen.name,
    title,
    names.get(type) ?? type,
    screen.id,
    id,
  ];
}

export async function* readDays(
  { days }: PlayModels,
  scope: Scope,
): AsyncGenerator<{ screen: TalliedScreen; shop: Shop; total: DayTotal }> {
  const { businessId, from, to, isNarrowed } = scope;
  const screens = new Map(scope.screens.map((screen) => [screen.id, screen]));
  const filter = {
    businessId,
    day: { $gte: from, $lte: to },
    ...(isNarrowed && { screenId: { $in: [...screens.keys()] } }),
  };
  for await (const total of days.find(filter).sort('day screenId').lean().cursor()) {
    const screen = screens.get(total.screenId);
    const shop = screen?.placements.find((placement) => placement.shop.id === total.shopId)?.shop;
    if (screen && shop && covers(scope, shop.id, total.day)) yield { screen, shop, total };
  }
}

/** A heading, then one row for each item on each screen on each day. */
export async function* dailyRows(
  models: PlayModels,
  scope: Scope,
  t: Translate,
): AsyncGenerator<Row> {
  const subjectOf = subjectsIn(t);
  yield [msg('Day'), ...SUBJECT, msg('Plays'), msg('Seconds on screen'), ...WHERE];
  for await (const { screen, shop, total } of readDays(models, scope)) {
    for (const item of total.items) {
      const where = [item.zones?.map(zoneCell).join('; ') ?? '', percentOf(item)];
      const figures = [item.plays, item.screenMs / 1000];
      yield [total.day, ...subjectOf(shop, screen, item), ...figures, ...where];
    }
  }
}

/** A heading, then one row for each play that is still kept, screen by screen. */
export async function* playRows(
  { batches }: PlayModels,
  scope: Scope,
  t: Translate,
): AsyncGenerator<Row> {
  const subjectOf = subjectsIn(t);
  yield [msg('Started (UTC)'), ...SUBJECT, msg('Seconds on screen'), ...WHERE];
  for (const screen of scope.screens) {
    for (const { span, shop, hours } of screen.placements) {
      const range = scope.byShop.get(shop.id);
      const [chosen] = range ? clip([span], spanOf(range, hours.timeZone)) : [];
      if (!chosen) continue;
      const [from, until] = chosen;
      const start = { $gte: from - MAX_BATCH_MS - PACK_PERIOD_MS, $lt: until + MAX_BATCH_MS };
      const filter = { businessId: scope.businessId, screenId: screen.id, start };
      const records = batches.find(filter).sort('start').lean<BatchRecord[]>().cursor();
      for await (const plays of wholePlays(batchesInOrder(records))) {
        for (const { item, zone, start: at, ms } of plays) {
          if (at < from || at >= until) continue;
          const subject = subjectOf(shop, screen, item);
          const where = zone ? [zoneCell(zone), zone.percent] : ['', 100];
          yield [new Date(at).toISOString(), ...subject, ms / 1000, ...where];
        }
      }
    }
  }
}
