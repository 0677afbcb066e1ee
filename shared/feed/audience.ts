import { hasReadyMedia } from '../schedule/on-air.ts';
import { endOf, startOf, type Scheduled } from '../schedule/windows.ts';
import { zoneOffsetsAt } from '../schedule/zone-offsets.ts';
import { renumber } from './apply-operation.ts';
import { isSoldOutIn, itemIn, type FeedItem } from './feed.ts';

/** Long enough for a display to fetch an item's media, too short to give away next week's offer. */
const RELEASE_LEAD_MS = 60_000;

function isShowable(item: FeedItem): boolean {
  return item.status === 'active' && hasReadyMedia(item);
}

/** When anonymous displays may first know of something. */
export function releaseOf(item: Scheduled, timeZone: string): number {
  let start = startOf(item.content, timeZone);
  for (const schedule of item.within ?? []) start = Math.max(start, startOf(schedule, timeZone));
  return start - RELEASE_LEAD_MS;
}

const publicSpan = (item: Scheduled, timeZone: string): [from: number, until: number] => [
  releaseOf(item, timeZone),
  endOf(item),
];

/** The span of each of its hours, in the shop's own zone. */
const hoursSpans = ({ hours }: Pick<Scheduled, 'hours'>, timeZone: string): [number, number][] =>
  hours?.anyOf.map((each) => publicSpan(each, hours.timeZone ?? timeZone)) ?? [];

const holds = ([from, until]: [number, number], now: number): boolean => from <= now && now < until;

/** With one shop's terms, and offsets for its zone, since a television's own rules may be old. */
function forDisplay(whole: FeedItem, now: number, shopId?: string): FeedItem {
  if (!whole.hours && !whole.inShops) return whole;
  const { hours, inShops: _private, ...item } = itemIn(whole, shopId);
  if (!hours) return item;
  const { anyOf, timeZone } = hours;
  return { ...item, hours: timeZone ? { anyOf, timeZone: zoneOffsetsAt(now, timeZone) } : hours };
}

/** What someone who only knows the business name may see. Gaps in `order` would hint at drafts. */
export function publicItems(
  items: readonly FeedItem[],
  timeZone: string,
  now: number,
  shopId?: string,
): FeedItem[] {
  const visible = items
    .map((item) => forDisplay(item, now, shopId))
    .filter(
      (item) =>
        isShowable(item) &&
        !isSoldOutIn(item, shopId) &&
        holds(publicSpan(item, timeZone), now) &&
        (!item.hours || hoursSpans(item, timeZone).some((span) => holds(span, now))),
    );
  return renumber(visible.map(({ stock: _private, ...item }) => item));
}

/**
 * A paired screen gets the schedule ahead, so that it can follow it while offline. An item that only
 * its shop has sold out is marked and not left out, so that the screen keeps the item's files.
 */
export function screenItems(items: readonly FeedItem[], now: number, shopId = ''): FeedItem[] {
  const sent = items.flatMap((shared): FeedItem[] => {
    const whole = forDisplay(shared, now, shopId);
    if (!isShowable(whole) || now >= endOf(whole)) return [];
    if (!whole.stock) return [whole];
    const { stock, ...item } = whole;
    if (!isSoldOutIn(whole, shopId)) return [item];
    return stock.soldOut ? [] : [{ ...item, stock: { soldOut: false, exceptIn: [shopId] } }];
  });
  return renumber(sent);
}

/** The next instant at which `publicItems` changes with no edit, or `Infinity`. */
export function nextPublicChange(
  items: readonly FeedItem[],
  timeZone: string,
  now: number,
): number {
  let next = Infinity;
  for (const item of items.filter(isShowable)) {
    const spans = [item, ...(item.inShops ?? [])].flatMap((each) => hoursSpans(each, timeZone));
    for (const edge of publicSpan(item, timeZone).concat(...spans))
      if (edge > now && edge < next) next = edge;
  }
  return next;
}
