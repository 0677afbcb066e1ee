import type { ScreenAction, ScreenChanges, ScreenSettings } from '#shared/screens/screen.ts';

export interface Names {
  ofShop: (shopId: string) => Promise<string>;
  ofFeed: (feedId: string) => Promise<string>;
}

/** For the history: each setting that these changes give a new value. */
export async function changeSentences(
  old: ScreenSettings,
  changes: ScreenChanges,
  names: Names,
): Promise<string[]> {
  const { name, shopId, feedId, rotation, isDarkWhenClosed } = { ...old, ...changes };
  const screen = `the screen “${name}”`;
  return [
    old.name !== name && `Renamed the screen “${old.name}” to “${name}”.`,
    old.shopId !== shopId && `Moved ${screen} to ${await names.ofShop(shopId)}.`,
    old.feedId !== feedId && `Set ${screen} to play “${await names.ofFeed(feedId)}”.`,
    old.rotation !== rotation && `Set the rotation of ${screen} to ${rotation}°.`,
    old.isDarkWhenClosed !== isDarkWhenClosed &&
      `Set ${screen} to ${isDarkWhenClosed ? 'go dark' : 'stay on'} when its shop is closed.`,
  ].filter((each) => each !== false);
}

/** Identifying a screen changes nothing. */
export async function actionSentences(
  target: string,
  old: ScreenSettings[],
  action: ScreenAction,
  names: Names,
): Promise<string[]> {
  if (action.kind !== 'change-feed')
    return action.kind === 'reload' && old.length > 0 ? [`Reloaded ${target}.`] : [];
  if (old.every(({ feedId }) => feedId === action.feedId)) return [];
  return [`Set ${target} to play “${await names.ofFeed(action.feedId)}”.`];
}
