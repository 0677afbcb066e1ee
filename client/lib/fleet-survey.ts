import type { EditableFeed } from '#shared/feed/feed.ts';
import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import { deliveryTo, type Delivery } from '#shared/screens/delivery.ts';
import { isOpen } from '#shared/screens/opening-hours.ts';
import type { Fleet, Screen } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { Takeover } from '#shared/screens/takeover.ts';
import { conditionOf, CONDITIONS, type Condition } from './fleet-condition.ts';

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
  shops: SurveyedShop[];
  screens: SurveyedScreen[];
  feeds: EditableFeed[];
  /** Those that are running, newest first. */
  takeovers: Takeover[];
}

export function surveyFleet(fleet: Fleet, feeds: EditableFeed[], now: number): Survey {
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
  return { now, shops, screens, feeds, takeovers: currentTakeovers(fleet.takeovers, now) };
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
