import type { PlayedItem } from '#shared/plays/batch.ts';
import { spanOf } from '#shared/plays/days.ts';
import { MAX_BATCH_MS } from '#shared/plays/limits.ts';
import type { TalliedScreen } from '#shared/plays/tally.ts';
import type { BatchRecord, DayRecord, PlayModels } from './model.ts';
import type { Scope } from './scope.ts';

export type Row = (string | number)[];

const SUBJECT = ['Shop', 'Screen', 'Item', 'Type', 'Screen id', 'Item id'];

function subjectOf(screen: TalliedScreen, item: PlayedItem): Row {
  return [screen.shopName, screen.name, item.title, item.type, screen.id, item.id];
}

export function readDays({ days }: PlayModels, scope: Scope): AsyncIterable<DayRecord> {
  const { businessId, query, screens } = scope;
  const isNarrowed = query.shopId !== undefined || query.screenId !== undefined;
  return days
    .find({
      businessId,
      day: { $gte: query.from, $lte: query.to },
      ...(isNarrowed && { screenId: { $in: screens.map(({ id }) => id) } }),
    })
    .sort('day screenId')
    .lean()
    .cursor();
}

/** A heading, then one row for each item on each screen on each day. */
export async function* dailyRows(models: PlayModels, scope: Scope): AsyncGenerator<Row> {
  yield ['Day', ...SUBJECT, 'Plays', 'Seconds on screen'];
  const screens = new Map(scope.screens.map((screen) => [screen.id, screen]));
  for await (const { day, screenId, items } of readDays(models, scope)) {
    const screen = screens.get(screenId);
    if (!screen) continue;
    for (const item of items) {
      yield [day, ...subjectOf(screen, item), item.plays, item.screenMs / 1000];
    }
  }
}

/** Corrections of a page's clock leave small gaps between its batches. */
const CLOCK_SLACK_MS = 200;

interface WholePlay {
  item: PlayedItem;
  start: number;
  ms: number;
}

/** Puts back together the plays that the ends of batches cut. */
async function* wholePlays(batches: AsyncIterable<BatchRecord>): AsyncGenerator<WholePlay> {
  const openByPage = new Map<string | undefined, WholePlay>();
  for await (const { pageId, start, items, plays } of batches) {
    for (const [otherId, play] of openByPage) {
      const hasClosed = otherId !== pageId && play.start + play.ms < start - CLOCK_SLACK_MS;
      if (hasClosed && openByPage.delete(otherId)) yield play;
    }
    for (const [place, offsetMs, ms, count] of plays) {
      const [item, current] = [items[place], openByPage.get(pageId)];
      if (item && count === 1) {
        if (current) yield current;
        openByPage.set(pageId, { item, start: start + offsetMs, ms });
      } else if (current && current.item.id === item?.id) current.ms += ms;
    }
  }
  yield* openByPage.values();
}

/** A heading, then one row for each play that is still kept, screen by screen. */
export async function* playRows({ batches }: PlayModels, scope: Scope): AsyncGenerator<Row> {
  yield ['Started (UTC)', ...SUBJECT, 'Seconds on screen'];
  for (const screen of scope.screens) {
    const [from, until] = spanOf(scope.query, screen.hours.timeZone);
    const start = { $gte: from - MAX_BATCH_MS, $lt: until + MAX_BATCH_MS };
    const filter = { businessId: scope.businessId, screenId: screen.id, start };
    for await (const play of wholePlays(batches.find(filter).sort('start').lean().cursor())) {
      if (play.start < from || play.start >= until) continue;
      yield [new Date(play.start).toISOString(), ...subjectOf(screen, play.item), play.ms / 1000];
    }
  }
}
