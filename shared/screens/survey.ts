import { z } from 'zod';
import { mapInSteps, type Steps } from '../core/steps.ts';
import type { EditableFeed, FeedItem } from '../feed/feed.ts';
import type { Layout } from '../layouts/layout.ts';
import { MINUTE_MS } from '../schedule/zone.ts';
import type { Alert } from './alert.ts';
import { deliveryOfAll, type Delivery, type FeedProgress } from './delivery.ts';
import { MAX_SEARCH_LENGTH } from './limits.ts';
import { isOpen } from './opening-hours.ts';
import { countOrientations, type Orientations } from './orientation.ts';
import { feedIdsOf } from './played-feeds.ts';
import type { Fleet, Screen } from './screen.ts';
import type { Shop } from './shop.ts';
import { takeoverReceipts, type TakeoverReceipt } from './takeover-receipts.ts';
import type { Takeover } from './takeover.ts';

const PAGE_SIZE = 24;
const LEADING_SHOPS = 4;
/** A screen reports its last error for good, but one that has not come again is history. */
const RECENT_ERROR_MS = 15 * MINUTE_MS;

export const surveyRequestSchema = z.object({
  /** From 0. Without it, no screens are listed. */
  page: z.int().min(0).optional(),
  isTroubleOnly: z.boolean().default(false),
  search: z.string().max(MAX_SEARCH_LENGTH).default(''),
});

export type SurveyRequest = z.output<typeof surveyRequestSchema>;

const TROUBLES = ['offline', 'failing', 'empty', 'unsupported'] as const;

type Condition = 'online' | 'new' | 'resting' | (typeof TROUBLES)[number];

export interface SurveyedScreen extends Screen {
  /** Of the feeds that it plays. */
  feedNames: string[];
  layout?: Layout;
  condition: Condition;
  delivery: Delivery;
  /** By its last report, it holds the latest edit, whether or not it is online. */
  hadAll: boolean;
  /** What it last said that it was showing. Only on a page of screens. */
  item?: FeedItem;
  /** The same for each zone, by its id. */
  zoneItems?: Record<string, FeedItem | undefined>;
}

/** `live` ones hold their feed's revision and its files. `unseen` ones have never connected. */
export type Tally = Record<'total' | 'online' | 'live' | 'troubled' | 'unseen' | 'resting', number>;

export interface SurveyedShop extends Shop {
  isOpen: boolean;
  tally: Tally;
  /** The feed that all of its screens play, if there is one. */
  feedId?: string;
  /** These three are of its displays that are in no wall. This is the layout of them all. */
  layoutId?: string;
  hasLayouts: boolean;
  orientations: Orientations;
  /** How many of its screens go dark when it is closed. */
  darkCount: number;
}

export type ShopWithScreens = SurveyedShop & { screens: SurveyedScreen[] };

/** What an owner's page shows of the fleet. It is about as large for ten screens as for thousands. */
export interface Survey {
  tally: Tally;
  shops: Shop[];
  /** The feeds that may be put on a screen, with the usual choice first. */
  playable: Pick<EditableFeed, 'id' | 'name'>[];
  /** Whether TVs can play the main feed without pairing. */
  hasPublicFeed: boolean;
  /** Whether any of the playable feeds has an item. */
  hasItems: boolean;
  /** Those with the most trouble, and the sum of the others that have screens. */
  leadingShops: SurveyedShop[];
  otherShops: { count: number; tally: Tally };
  /** The last one, when the list has shrunk below the page that was asked for. */
  page?: { index: number; count: number; shops: ShopWithScreens[] };
  /** Ended ones too, while a screen holds them. */
  takeovers: Takeover[];
  receipts: TakeoverReceipt[];
  alerts: Alert[];
}

export function conditionOf(screen: Screen, isShopOpen: boolean, now: number): Condition {
  const { online, lastSeenAt, report } = screen;
  if (!online) {
    if (lastSeenAt === null) return 'new';
    return isShopOpen ? 'offline' : 'resting';
  }
  if (report?.showing === 'unsupported') return 'unsupported';
  if (report?.lastError && now - Date.parse(report.lastError.at) < RECENT_ERROR_MS)
    return 'failing';
  return isShopOpen && report?.showing === 'nothing' ? 'empty' : 'online';
}

export function isInTrouble({ condition }: SurveyedScreen): boolean {
  return TROUBLES.some((trouble) => trouble === condition);
}

function tallyOf(screens: SurveyedScreen[]): Tally {
  const count = (test: (screen: SurveyedScreen) => boolean): number => screens.filter(test).length;
  return {
    total: screens.length,
    online: count(({ online }) => online),
    live: count(({ delivery }) => delivery === 'live'),
    troubled: count(isInTrouble),
    unseen: count(({ condition }) => condition === 'new'),
    resting: count(({ condition }) => condition === 'resting'),
  };
}

function totalOf(shops: SurveyedShop[]): Tally {
  const total = tallyOf([]);
  for (const field of Object.keys(total) as (keyof Tally)[])
    total[field] = shops.reduce((sum, { tally }) => sum + tally[field], 0);
  return total;
}

/** Answers any number of requests from one pass over the fleet. */
export type Surveyor = (request: SurveyRequest) => Steps<Survey>;

/** `feeds` are those that may be played. */
export function* surveyFleet(fleet: Fleet, feeds: FeedProgress[], now: number): Steps<Surveyor> {
  const shops = yield* judgeShops(fleet, feeds, now);
  const byTrouble = shops
    .filter(({ tally }) => tally.total > 0)
    .sort((one, other) => other.tally.troubled - one.tally.troubled);
  const others = byTrouble.slice(LEADING_SHOPS);
  const summary = {
    tally: totalOf(shops),
    shops: fleet.shops,
    playable: feeds.map(({ id, name }) => ({ id, name })),
    hasPublicFeed: feeds.some(({ isPublic }) => isPublic),
    hasItems: feeds.some(({ hasItems }) => hasItems),
    leadingShops: byTrouble.slice(0, LEADING_SHOPS).map(({ screens: _screens, ...shop }) => shop),
    otherShops: { count: others.length, tally: totalOf(others) },
    takeovers: fleet.takeovers,
    receipts: yield* takeoverReceipts(fleet, now),
    alerts: fleet.alerts ?? [],
  };
  let entries: Entry[] | undefined;
  return function* (request) {
    if (request.page === undefined) return summary;
    entries ??= (yield* mapInSteps(shops, entriesOf)).flat();
    return { ...summary, page: pageOf(entries, request, request.page) };
  };
}

function judgeShops(fleet: Fleet, feeds: FeedProgress[], now: number): Steps<ShopWithScreens[]> {
  const feedsById = new Map(feeds.map((feed) => [feed.id, feed]));
  const layoutsById = new Map(fleet.layouts?.map((layout) => [layout.id, layout]));
  const screensOf = new Map<string, Screen[]>(fleet.shops.map(({ id }) => [id, []]));
  for (const screen of fleet.screens) screensOf.get(screen.shopId)?.push(screen);

  return mapInSteps(fleet.shops, (shop) => {
    const isShopOpen = isOpen(shop, now);
    const screens = (screensOf.get(shop.id) ?? []).map((screen): SurveyedScreen => {
      const played = feedIdsOf(screen).map((feedId) => feedsById.get(feedId));
      const layout = layoutsById.get(screen.layoutId ?? '');
      const condition = conditionOf(screen, isShopOpen, now);
      // Numbers are something to show, even while every feed beside them is empty.
      const hasNumbers = layout?.zones.some(({ shows }) => shows);
      return {
        feedNames: played.flatMap((feed) => feed?.name ?? []),
        layout,
        condition: condition === 'empty' && hasNumbers ? 'online' : condition,
        delivery: deliveryOfAll(screen, played),
        hadAll: deliveryOfAll({ ...screen, online: true }, played) === 'live',
        ...screen,
      };
    });
    const displays = screens.filter(({ role, wall }) => role === 'display' && !wall);
    return {
      ...shop,
      isOpen: isShopOpen,
      tally: tallyOf(screens),
      feedId: sameIn(screens.map(({ feedId, layoutId }) => (layoutId ? null : feedId))),
      layoutId: sameIn(displays.map(({ layoutId }) => layoutId)),
      hasLayouts: displays.some(({ layoutId }) => layoutId),
      orientations: countOrientations(displays),
      darkCount: screens.filter(({ isDarkWhenClosed }) => isDarkWhenClosed).length,
      screens,
    };
  });
}

function sameIn(ids: (string | null)[]): string | undefined {
  return ids.every((id) => id === ids[0]) ? (ids[0] ?? undefined) : undefined;
}

type Entry = { shop: ShopWithScreens; screen?: SurveyedScreen; names: string };

/** What a search looks through. A shop with no screens takes the place of one. */
function entriesOf(shop: ShopWithScreens): Entry[] {
  return (shop.screens.length > 0 ? shop.screens : [undefined]).map((screen) => {
    const { name, layout, wall, feedNames = [] } = screen ?? {};
    const names = [shop.name, name, layout?.name, wall?.name, ...feedNames].join(' ').toLowerCase();
    return { shop, screen, names };
  });
}

function pageOf(all: Entry[], filter: SurveyRequest, wanted: number): Survey['page'] {
  const words = [...new Set(filter.search.toLowerCase().split(/\s+/))];
  const entries = all.filter(
    ({ screen, names }) =>
      (!filter.isTroubleOnly || (screen && isInTrouble(screen))) &&
      words.every((word) => names.includes(word)),
  );
  const count = Math.max(Math.ceil(entries.length / PAGE_SIZE), 1);
  const index = Math.min(wanted, count - 1);
  const shown = entries.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE);
  const withTheirScreens = [...new Set(shown.map(({ shop }) => shop))].map((shop) => ({
    ...shop,
    screens: shown.flatMap((entry) => (entry.shop === shop && entry.screen) || []),
  }));
  return { index, count, shops: withTheirScreens };
}
