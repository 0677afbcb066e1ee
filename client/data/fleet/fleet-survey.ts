import type { Alert } from '#shared/screens/alert.ts';
import { deliveryTo, type Delivery } from '#shared/screens/delivery.ts';
import { isOpen } from '#shared/screens/opening-hours.ts';
import type { Fleet, Screen } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { Takeover } from '#shared/screens/takeover.ts';
import type { Feeds } from '../live/known-feeds.ts';
import { conditionOf, CONDITIONS, type Condition } from './fleet-condition.ts';
import { takeoverReceipts, type TakeoverReceipt } from './fleet-takeovers.ts';

export interface SurveyedScreen extends Screen {
  feedName: string;
  condition: Condition;
  delivery: Delivery;
}

export interface SurveyedShop extends Shop {
  isOpen: boolean;
  screens: SurveyedScreen[];
}

/** A fleet at one instant, with each screen judged and put under its shop. */
export interface Survey {
  now: number;
  /** False while the server is out of reach, when all of this may be old. */
  isLive: boolean;
  shops: SurveyedShop[];
  screens: SurveyedScreen[];
  feeds: Feeds;
  /** Whether TVs can play the main feed without pairing. */
  hasPublicFeed: boolean;
  /** Ended ones too, while a screen holds them. */
  takeovers: Takeover[];
  receipts: TakeoverReceipt[];
  alerts: Alert[];
}

export function surveyFleet(fleet: Fleet, feeds: Feeds, now: number, isLive: boolean): Survey {
  const feedsById = new Map(feeds.map((feed) => [feed.id, feed]));
  const shopsById = new Map<string, SurveyedShop>(
    fleet.shops.map((shop) => [shop.id, { ...shop, isOpen: isOpen(shop, now), screens: [] }]),
  );

  for (const screen of fleet.screens) {
    const shop = shopsById.get(screen.shopId);
    const feed = feedsById.get(screen.feedId);
    shop?.screens.push({
      ...screen,
      feedName: feed?.name ?? '',
      condition: conditionOf(screen, shop.isOpen, now),
      delivery: feed ? deliveryTo(screen, feed) : 'waiting',
    });
  }

  const shops = [...shopsById.values()];
  const screens = shops.flatMap((shop) => shop.screens);
  const { takeovers, alerts = [] } = fleet;
  const hasPublicFeed = feeds.some(({ isPublic }) => isPublic);
  const receipts = takeoverReceipts(fleet, now);
  return { now, isLive, shops, screens, feeds, hasPublicFeed, takeovers, receipts, alerts };
}

export function isInTrouble({ condition }: SurveyedScreen): boolean {
  return CONDITIONS[condition].isTrouble;
}

export interface Tally {
  total: number;
  online: number;
  /** Holding their feed's revision, and its files. */
  live: number;
  troubled: number;
}

export function tallyOf(screens: SurveyedScreen[]): Tally {
  return {
    total: screens.length,
    online: screens.filter(({ online }) => online).length,
    live: screens.filter(({ delivery }) => delivery === 'live').length,
    troubled: screens.filter(isInTrouble).length,
  };
}
