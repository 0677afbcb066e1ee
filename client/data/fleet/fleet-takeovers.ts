import { currentTakeovers } from '#shared/screens/current-takeovers.ts';
import type { Fleet, Screen } from '#shared/screens/screen.ts';
import type { Takeover } from '#shared/screens/takeover.ts';

/**
 * - `showing`: it is online and has confirmed it.
 * - `kept`: it had it when it went offline.
 * - `covered`: it has a newer one on top.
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
  screens: { screen: Screen; standing: Standing }[];
}

const isFor = ({ shopIds }: Takeover, { shopId }: Screen): boolean =>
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

/** One for each takeover that is running or is still on a screen, newest first. */
export function takeoverReceipts({ screens, takeovers }: Fleet, now: number): TakeoverReceipt[] {
  const running = currentTakeovers(takeovers, now);
  const views = screens.map((screen) => ({
    screen,
    shownId: takeoverIdOn(screen, takeovers, now),
    dueIds: running.filter((each) => isFor(each, screen)).map(({ id }) => id),
  }));

  function standingOf(id: string, view: (typeof views)[number]): Standing | undefined {
    const { screen, shownId = '', dueIds } = view;
    if (!dueIds.includes(id)) {
      if (shownId !== id) return undefined;
      return screen.online ? 'leaving' : 'stuck';
    }
    if (shownId === id) return screen.online ? 'showing' : 'kept';
    if (dueIds.slice(0, dueIds.indexOf(id)).includes(shownId)) return 'covered';
    return screen.online ? 'waiting' : 'missing';
  }

  const shownIds = views.flatMap(({ shownId }) => shownId ?? []);
  return [...new Set([...takeovers.map(({ id }) => id), ...shownIds])]
    .map((id) => ({
      id,
      takeover: takeovers.find((each) => each.id === id),
      isRunning: running.some((each) => each.id === id),
      screens: views.flatMap((view) => {
        const standing = standingOf(id, view);
        return standing ? { screen: view.screen, standing } : [];
      }),
    }))
    .filter((receipt) => receipt.isRunning || receipt.screens.length > 0);
}
