import type { EditableFeed } from '#shared/feed/feed.ts';
import { deliveryTo, playsFeed, type Delivery } from '#shared/screens/delivery.ts';
import type { Fleet, Screen } from '#shared/screens/screen.ts';

const REASONS = ['offline', 'downloading', 'waiting'] as const;
const MOST_NAMED = 3;

export interface Receipt {
  total: number;
  live: number;
  /** The screens that lack the revision, in words, for each reason that applies. */
  missing: { reason: Exclude<Delivery, 'live'>; names: string }[];
}

const inFigures = (count: number): string => count.toLocaleString('en');

export function screensInWords(count: number): string {
  return `${inFigures(count)} ${count === 1 ? 'screen' : 'screens'}`;
}

export function liveInWords({ live, total }: Receipt): string {
  return `Live on ${inFigures(live)} of ${screensInWords(total)}`;
}

export function receiptFor(
  fleet: Fleet,
  feed: Pick<EditableFeed, 'id' | 'revision' | 'commonRevision'>,
): Receipt {
  const screens = fleet.screens.filter((screen) => playsFeed(screen) && screen.feedId === feed.id);
  const those = (delivery: Delivery): Screen[] =>
    screens.filter((screen) => deliveryTo(screen, feed) === delivery);
  return {
    total: screens.length,
    live: those('live').length,
    missing: REASONS.map((reason) => ({ reason, names: namesOf(those(reason), fleet) })).filter(
      ({ names }) => names,
    ),
  };
}

function namesOf(screens: Screen[], { shops }: Fleet): string {
  const names = screens.slice(0, MOST_NAMED).map(({ name, shopId }) => {
    // Every shop may have a screen called Window.
    const shop = shops.length > 1 && shops.find(({ id }) => id === shopId);
    return shop ? `${name} (${shop.name})` : name;
  });
  const unnamed = screens.length - names.length;
  if (unnamed > 0) names.push(`${inFigures(unnamed)} more`);
  return new Intl.ListFormat('en-GB').format(names);
}
