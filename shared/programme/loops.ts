import { playsToEnd, productIdOf } from '../content/content.ts';
import type { Anchor } from '../feed/anchor.ts';
import type { Feed, FeedItem } from '../feed/feed.ts';
import { compile, rotationAt } from './programme.ts';
import { reanchor } from './reanchor.ts';
import { spanOf } from './spans.ts';

/** Where each shop's paired screens are in a feed's loop. */
export interface Loops {
  anchor: Anchor;
  /** By id, the shops that have parted from the others, with the revision that last moved each. */
  shops: Record<string, { anchor: Anchor; revision: number }>;
  /** The last revision that concerned every shop. Absent while that is the latest. */
  commonRevision?: number;
}

/** A TV that is being paired takes a few seconds to hear of it and to load its first item. */
const ARRIVAL_MS = 5000;

type Version = Pick<Feed, 'revision' | 'items' | 'timeZone'>;

export const anchorIn = ({ anchor, shops }: Loops, shopId = ''): Anchor =>
  shops[shopId]?.anchor ?? anchor;

/** The last revision of a feed that changed what a shop is sent. */
export function revisionIn(
  { revision, loops }: { revision: number; loops: Loops },
  shopId = '',
): number {
  return Math.max(loops.commonRevision ?? revision, loops.shops[shopId]?.revision ?? 0);
}

function moveShop(
  loops: Loops,
  before: Version,
  after: Version,
  now: number,
  shopId?: string,
): Loops['shops'][string] {
  const [was, is] = [compile(before, shopId), compile(after, shopId)];
  return { anchor: reanchor(anchorIn(loops, shopId), was, is, now), revision: after.revision };
}

/**
 * For a change that concerns every shop. One that has parted from the others stays apart when its
 * product is back, since rejoining would cut an item short, until the feed has no link left.
 */
export function moveAllLoops(loops: Loops, before: Version, after: Version, now: number): Loops {
  const { anchor } = moveShop(loops, before, after, now);
  const hasLinks = after.items.some(({ content, inShops }) => inShops ?? productIdOf(content));
  if (!hasLinks) return { anchor, shops: {} };

  const exceptions = new Set([...before.items, ...after.items].flatMap(shopsApartIn));
  const shops: Loops['shops'] = {};
  for (const shopId of new Set([...Object.keys(loops.shops), ...exceptions])) {
    const own = moveShop(loops, before, after, now, shopId);
    const isApart = JSON.stringify(own.anchor) !== JSON.stringify(anchor);
    if (isApart || exceptions.has(shopId)) shops[shopId] = own;
  }
  return { anchor, shops };
}

/** Has every shop cut to an item. Nothing if it is not on air, or some shop's stock is its own. */
export function loopsFrom(feed: Version, itemId: string, now: number): Loops | undefined {
  const slot = rotationAt(compile(feed), now).find(({ id }) => id === itemId);
  if (!slot || feed.items.flatMap(shopsApartIn).length > 0) return undefined;
  const lengthMs = slot.lengthMs + (playsToEnd(slot.item.content) ? 0 : ARRIVAL_MS);
  return { anchor: { spans: [spanOf({ ...slot, lengthMs }, feed.timeZone, now)] }, shops: {} };
}

/** For a change of nothing but stock. Only the shops whose own stock it was are moved. */
export function moveRestockedLoops(
  loops: Loops,
  before: Version,
  after: Version,
  now: number,
): Loops {
  const shops = { ...loops.shops };
  const restocked = new Set<string>();
  for (const [place, item] of after.items.entries()) {
    const old = before.items[place];
    const [was, is] = [new Set(exceptionsOf(old)), new Set(exceptionsOf(item))];
    for (const shopId of [...was, ...is])
      if (was.has(shopId) !== is.has(shopId)) restocked.add(shopId);
  }
  for (const shopId of restocked) shops[shopId] = moveShop(loops, before, after, now, shopId);
  return { anchor: loops.anchor, shops, commonRevision: loops.commonRevision ?? before.revision };
}

const exceptionsOf = (item?: FeedItem): string[] => item?.stock?.exceptIn ?? [];

const shopsApartIn = (item: FeedItem): string[] =>
  exceptionsOf(item).concat(item.inShops?.flatMap(({ shopIds }) => shopIds) ?? []);
