import type { Alert } from './alert.ts';
import type { Fleet, Screen } from './screen.ts';

export const MOST_NAMED = 3;

/** Any number of screens in a few bytes: how many, and the first few. */
export type NamedScreens = Pick<Alert, 'screenCount' | 'screens'>;

export type ScreenGroups<Group extends string> = Partial<Record<Group, NamedScreens>>;

/** A group with no screens is absent. */
export function groupScreens<Group extends string>(
  { screens, shops }: Pick<Fleet, 'screens' | 'shops'>,
  groupOf: (screen: Screen, index: number) => Group | undefined,
): ScreenGroups<Group> {
  const groups: ScreenGroups<Group> = {};
  screens.forEach((screen, index) => {
    const key = groupOf(screen, index);
    if (!key) return;
    const group: NamedScreens = (groups[key] ??= { screenCount: 0, screens: [] });
    group.screenCount += 1;
    if (group.screenCount > MOST_NAMED) return;
    const shopName = shops.find(({ id }) => id === screen.shopId)?.name ?? '';
    group.screens.push({ name: screen.name, shopName });
  });
  return groups;
}

export function countIn(...groups: (NamedScreens | undefined)[]): number {
  return groups.reduce((sum, group) => sum + (group?.screenCount ?? 0), 0);
}
