import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { ScreenChanges } from '#shared/screens/screen.ts';
import type { ScreenRecord } from './model.ts';

const SHARED_BY_PANELS = ['shopId', 'feedId', 'layoutId', 'isDarkWhenClosed'] as const;

/** Refuses a change that would part one panel from the rest of its wall. */
export function requireWallKeptWhole(screen: ScreenRecord, changes: ScreenChanges): void {
  const differs = (key: (typeof SHARED_BY_PANELS)[number]): boolean =>
    changes[key] !== undefined && changes[key] !== (screen[key] ?? null);
  if (!screen.wall || !SHARED_BY_PANELS.some(differs)) return;
  throw new Refusal(
    'in-use',
    msg('“{screen}” is part of the wall “{wall}”. Change the wall, or take the screen off it.', {
      screen: screen.name,
      wall: screen.wall.name,
    }),
  );
}
