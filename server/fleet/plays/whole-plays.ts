import { endOf, type PlayBatch } from '#shared/reports/plays/batch.ts';
import type { PlayedItem, PlayedZone } from '#shared/reports/plays/batch.ts';
import { countedParts } from '#shared/reports/plays/overlap.ts';

/** Corrections of a page's clock leave small gaps between its batches. */
const CLOCK_SLACK_MS = 200;

export interface WholePlay {
  item: PlayedItem;
  zone?: PlayedZone;
  start: number;
  ms: number;
}

/** Takes batches in order of their starts, and holds each until all that overlap it have come. */
async function* countedOnce(batches: AsyncIterable<PlayBatch>): AsyncGenerator<PlayBatch> {
  const waiting: PlayBatch[] = [];
  let near: PlayBatch[] = [];
  for await (const batch of batches) {
    while (waiting[0] && endOf(waiting[0]) <= batch.start) {
      yield* countedParts(waiting[0], near);
      waiting.shift();
    }
    const earliest = (waiting[0] ?? batch).start;
    near = [...near.filter((other) => endOf(other) > earliest), batch];
    waiting.push(batch);
  }
  for (const batch of waiting) yield* countedParts(batch, near);
}

/** The latest play in each zone of one page, which its next batch may carry on. */
type Open = Map<string | undefined, WholePlay>;

/** Adds the plays that begin in a batch to `begun`, and gives those that it leaves open. */
function follow(batch: PlayBatch, before: Open | undefined, begun: WholePlay[]): Open {
  const { start, items, zones = [], plays } = batch;
  const keys = zones.map(({ layout, number, percent }) => `${number} ${percent} ${layout}`);
  const open: Open = new Map();
  const inOrder = zones.length > 0 ? plays.toSorted((one, other) => one[1] - other[1]) : plays;
  for (const [place, offsetMs, ms, count, zonePlace] of inOrder) {
    const item = items[place];
    const key = zonePlace === undefined ? undefined : keys[zonePlace];
    let play = open.get(key) ?? before?.get(key);
    if (item && count === 1) {
      const zone = zonePlace === undefined ? undefined : zones[zonePlace];
      begun.push((play = { item, zone, start: start + offsetMs, ms }));
    } else if (play && play.item.id === item?.id) play.ms += ms;
    else continue;
    open.set(key, play);
  }
  return open;
}

/**
 * Puts back together the plays that the ends of one screen's batches divided. They come in order of
 * their starts, and many at a time, since a promise for each would cost more than all the rest.
 */
export async function* wholePlays(batches: AsyncIterable<PlayBatch>): AsyncGenerator<WholePlay[]> {
  const openByPage = new Map<string | undefined, Open>();
  const begun: WholePlay[] = [];
  for await (const batch of countedOnce(batches)) {
    const { pageId } = batch;
    const hasEnded = ({ start, ms }: WholePlay): boolean =>
      start + ms < batch.start - CLOCK_SLACK_MS;
    for (const [otherId, open] of openByPage)
      if (otherId !== pageId && [...open.values()].every(hasEnded)) openByPage.delete(otherId);
    openByPage.set(pageId, follow(batch, openByPage.get(pageId), begun));

    const unfinished = new Set([...openByPage.values()].flatMap((open) => [...open.values()]));
    const first = begun.findIndex((play) => unfinished.has(play));
    yield begun.splice(0, first < 0 ? begun.length : first);
  }
  yield begun;
}
