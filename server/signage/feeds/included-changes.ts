// Hundreds of feeds ask what differs between the same two versions of one that they include. So
// each side of a version is written out once, as text to compare.
import { includedIdOf, productIdOf } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { compile } from '#shared/programme/programme.ts';
import { scheduleSchema } from '#shared/schedule/schedule.ts';
import type { IncludedVersion } from './model.ts';

type Comparison = (before: IncludedVersion[], after: IncludedVersion[]) => boolean;

function sameIn(sideOf: (item: FeedItem, timeZone: string) => unknown): Comparison {
  const written = new WeakMap<IncludedVersion, string>();
  function write(version: IncludedVersion): string {
    const { id, timeZone, items } = version;
    const text =
      written.get(version) ??
      JSON.stringify([id, timeZone, items.map((item) => sideOf(item, timeZone))]);
    written.set(version, text);
    return text;
  }
  return (before, after) =>
    before.length === after.length &&
    before.every((version, place) => after[place] && write(version) === write(after[place]));
}

/** Nothing differs but which shops are an exception to a product's stock. */
export const isSameButForShops = sameIn(({ stock, ...item }) => [item, stock?.soldOut === true]);

/** Words or pictures may differ, but the same items play at the same times. */
export const hasSameTiming = sameIn(({ stock, ...item }, timeZone) => [
  item.id,
  compile({ items: [item], timeZone }).slots[0]?.lengthMs,
  scheduleSchema.parse(item.content),
  item.expiresAt,
  stock,
  item.hours,
  item.inShops,
  productIdOf(item.content),
  includedIdOf(item.content),
]);
