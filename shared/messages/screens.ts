import type { Screen } from '../screens/screen.ts';

/** `hidden` screens are dark, or have an urgent message over the strip. */
export type ScreenCounts = Record<'showing' | 'hidden' | 'offline', number>;

/** Where a message would show now, by what the screens themselves report. */
export interface MessageScreens {
  /** Each shop's displays and pickup screens. */
  shops: Partial<Record<string, ScreenCounts>>;
  hasPublicFeed: boolean;
}

export function messageScreensOf(
  screens: readonly Screen[],
  feeds: readonly { isPublic: boolean }[],
): MessageScreens {
  const shops: MessageScreens['shops'] = {};
  for (const { role, shopId, online, report } of screens) {
    if (role === 'kiosk') continue;
    const isHidden = report?.showing === 'dark' || report?.showing === 'takeover';
    const counts = (shops[shopId] ??= { showing: 0, hidden: 0, offline: 0 });
    if (online) counts[isHidden ? 'hidden' : 'showing'] += 1;
    else counts.offline += 1;
  }
  return { shops, hasPublicFeed: feeds.some(({ isPublic }) => isPublic) };
}

/** In these shops together, or with null in all. */
export function countScreens({ shops }: MessageScreens, shopIds: string[] | null): ScreenCounts {
  const sumOf = (state: keyof ScreenCounts): number =>
    (shopIds ?? Object.keys(shops)).reduce((sum, id) => sum + (shops[id]?.[state] ?? 0), 0);
  return { showing: sumOf('showing'), hidden: sumOf('hidden'), offline: sumOf('offline') };
}
