import type { ScreenPresence } from '#server/fleet/presence/service.ts';
import type { ScreenRecord } from '#server/fleet/screens/service.ts';
import { aspectOf } from '#shared/walls/geometry.ts';
import type { Wall, WallScreen } from '#shared/walls/wall.ts';

/** The walls that these screens make up, in the order of each one's first screen. */
export function wallsOf(records: ScreenRecord[]): Wall[] {
  const walls = new Map<string, Wall>();
  for (const record of records) {
    if (!record.wall) continue;
    const { index, ...common } = record.wall;
    const { shopId, feedId, layoutId = null, isDarkWhenClosed } = record;
    const length = common.columns * common.rows;
    const wall = walls.get(common.id) ?? {
      ...common,
      shopId,
      feedId,
      layoutId,
      isDarkWhenClosed,
      screenIds: Array.from({ length }, () => null),
      // An empty place is likeliest to be filled with a screen that hangs as the others do.
      rotations: Array.from({ length }, () => record.rotation),
      soundScreenId: null,
    };
    wall.screenIds[index] = record._id;
    wall.rotations[index] = record.rotation;
    if (record.playsSound) wall.soundScreenId = record._id;
    walls.set(wall.id, wall);
  }
  return [...walls.values()];
}

export function toWallScreen(record: ScreenRecord, presence?: ScreenPresence): WallScreen {
  const { _id: id, name, feedId, isDarkWhenClosed, rotation, wall, pattern } = record;
  const { width, height } = presence?.report ?? {};
  return {
    id,
    name,
    feedId,
    isDarkWhenClosed,
    playsSound: record.playsSound ?? false,
    online: presence?.online ?? false,
    rotation,
    aspect: width && height ? aspectOf(width, height) : null,
    wallId: wall?.id ?? null,
    patternId: pattern?.id ?? null,
  };
}
