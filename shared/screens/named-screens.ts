import type { Steps } from '../core/steps.ts';
import type { Alert } from './alert.ts';
import type { Fleet, Screen } from './screen.ts';

export const MOST_NAMED = 3;
/** A step for each would cost more than the work. */
const SCREENS_IN_A_STEP = 200;

/** Any number of screens in a few bytes: how many, and the first few. */
export type NamedScreens = Pick<Alert, 'screenCount' | 'screens'>;

export type ScreenGroups<Group extends string> = Partial<Record<Group, NamedScreens>>;

/** A group with no screens is absent. */
export function* groupScreens<Group extends string>(
  { screens, shops }: Pick<Fleet, 'screens' | 'shops'>,
  groupOf: (screen: Screen, index: number) => Group | undefined,
): Steps<ScreenGroups<Group>> {
  const groups: ScreenGroups<Group> = {};
  for (const [index, screen] of screens.entries()) {
    if (index % SCREENS_IN_A_STEP === 0) yield;
    const key = groupOf(screen, index);
    if (!key) continue;
    const group: NamedScreens = (groups[key] ??= { screenCount: 0, screens: [] });
    group.screenCount += 1;
    if (group.screenCount > MOST_NAMED) continue;
    const shopName = shops.find(({ id }) => id === screen.shopId)?.name ?? '';
    group.screens.push({ name: screen.name, shopName });
  }
  return groups;
}

export function countIn(...groups: (NamedScreens | undefined)[]): number {
  return groups.reduce((sum, group) => sum + (group?.screenCount ?? 0), 0);
}
