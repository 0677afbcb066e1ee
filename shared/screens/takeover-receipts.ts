import { mapInSteps, type Steps } from '../core/steps.ts';
import { currentTakeovers } from './current-takeovers.ts';
import { MAX_TAKEOVERS } from './limits.ts';
import { groupScreens, type ScreenGroups } from './named-screens.ts';
import type { Fleet, Screen } from './screen.ts';
import type { Takeover } from './takeover.ts';

/**
 * - `showing`: it is online and has confirmed it.
 * - `kept`: it had it when it went offline.
 * - `covered`: it has another one on top.
 * - `waiting`, `missing`: it lacks it, online or offline.
 * - `leaving`, `stuck`: it still has it though it should not, online or offline.
 */
export type Standing = 'showing' | 'kept' | 'covered' | 'waiting' | 'missing' | 'leaving' | 'stuck';

export interface TakeoverReceipt {
  id: string;
  /** Absent for one that ended so long ago that the server has forgotten it. */
  takeover?: Takeover;
  isRunning: boolean;
  /** The screens that it is for, and those that still have it. */
  standings: ScreenGroups<Standing>;
}

const isFor = ({ shopIds }: Takeover, { shopId }: Pick<Screen, 'shopId'>): boolean =>
  !shopIds || shopIds.includes(shopId);

/** The takeover that a screen has on top, going by its last report and the time since. */
export function takeoverIdOn(screen: Screen, all: Takeover[], now: number): string | undefined {
  const { report, lastSeenAt } = screen;
  if (report?.showing !== 'takeover') return undefined;
  // An older build does not name them, so it has those that it was sent.
  const held =
    report.takeovers ??
    all.filter((each) => isFor(each, screen) && (!lastSeenAt || each.startedAt <= lastSeenAt));
  return currentTakeovers(held, now)[0]?.id;
}

/** One for each takeover that is running or is still on a screen, uppermost first. */
export function* takeoverReceipts(fleet: Fleet, now: number): Steps<TakeoverReceipt[]> {
  const { screens, takeovers } = fleet;
  const running = currentTakeovers(takeovers, now);
  const dueByShop = new Map(
    fleet.shops.map(({ id: shopId }) => [
      shopId,
      running.filter((each) => isFor(each, { shopId })).map(({ id }) => id),
    ]),
  );
  const shownIds = yield* mapInSteps(screens, (screen) => takeoverIdOn(screen, takeovers, now));

  function standingOf(id: string, screen: Screen, shownId = ''): Standing | undefined {
    const dueIds = dueByShop.get(screen.shopId) ?? [];
    if (!dueIds.includes(id)) {
      if (shownId !== id) return undefined;
      return screen.online ? 'leaving' : 'stuck';
    }
    if (shownId === id) return screen.online ? 'showing' : 'kept';
    if (shownId && dueIds.slice(0, dueIds.indexOf(id)).includes(shownId)) return 'covered';
    return screen.online ? 'waiting' : 'missing';
  }

  // Screens can name any id, and each one costs a pass over the fleet.
  const heldIds = [...new Set(shownIds.flatMap((id) => id ?? []))].slice(0, 2 * MAX_TAKEOVERS);
  const receipts: TakeoverReceipt[] = [];
  for (const id of new Set([...takeovers.map((each) => each.id), ...heldIds])) {
    const takeover = takeovers.find((each) => each.id === id);
    const isRunning = running.some((each) => each.id === id);
    const standings = yield* groupScreens(fleet, (screen, index) =>
      standingOf(id, screen, shownIds[index]),
    );
    if (isRunning || Object.keys(standings).length > 0)
      receipts.push({ id, takeover, isRunning, standings });
  }
  return receipts;
}
