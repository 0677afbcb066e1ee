import { isDeepStrictEqual } from 'node:util';
import type { Screens } from '#server/fleet/screens/service.ts';
import { note } from '#server/platform/db/transaction.ts';
import { newId } from '#server/platform/runtime/random.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, worksIn, type BusinessReach } from '#shared/identity/permissions.ts';
import { DEFAULT_INCHES } from '#shared/walls/limits.ts';
import type { PanelPlace } from '#shared/screens/panel.ts';
import type { NewWall, Wall, WallChanges } from '#shared/walls/wall.ts';
import { requireDisplays, requireFullGrid, requireOnNoOtherWall } from './rules.ts';
import { wallsOf } from './views.ts';

export const ON_A_WALL = { wall: { $ne: null } };
const OFF_THE_WALL = { $unset: { wall: true } };

/**
 * A wall is stored on its panels' records and nowhere else. Each change needs a transaction, in
 * which two that want the same screen conflict.
 */
export interface Walls {
  list: (by: BusinessReach) => Promise<Wall[]>;
  require: (by: BusinessReach, wallId: string) => Promise<Wall>;
  create: (by: BusinessReach, wall: NewWall) => Promise<Wall>;
  change: (by: BusinessReach, wallId: string, changes: WallChanges) => Promise<Wall>;
  /** Its screens go on with what it played, each showing the whole. */
  remove: (by: BusinessReach, wallId: string) => Promise<void>;
}

interface Dependencies {
  screens: Screens;
  feeds: Feeds;
  layouts: Layouts;
}

export function createWalls({ screens, feeds, layouts }: Dependencies): Walls {
  async function require(by: BusinessReach, wallId: string): Promise<Wall> {
    const [wall] = wallsOf(await screens.list(by.businessId, { 'wall.id': wallId }));
    if (!wall) throw new Refusal('not-found', msg('That wall has been removed.'));
    requireShopWithin(by, wall.shopId);
    return wall;
  }

  async function release(businessId: string, screenIds: Wall['screenIds']): Promise<void> {
    const ids = screenIds.filter((id) => id !== null);
    await screens.updateEach(businessId, new Map(ids.map((id) => [id, OFF_THE_WALL])));
  }

  /** Whatever the settings leave out is taken from the panels as they are. */
  async function write(by: BusinessReach, id: string, settings: NewWall): Promise<Wall> {
    const { name, columns, rows, screenIds, rotations, layoutId = null } = settings;
    const { inches = DEFAULT_INCHES, columnGapMm = 0, rowGapMm = 0 } = settings;
    requireFullGrid(settings);
    const panels = await requireDisplays(screens, by, screenIds);
    requireOnNoOtherWall(panels, id);
    const {
      feedId = panels[0].feedId,
      isDarkWhenClosed = panels.every((panel) => panel.isDarkWhenClosed),
      soundScreenId = panels.find((panel) => panel.playsSound)?._id ?? null,
    } = settings;
    if (soundScreenId !== null && !screenIds.includes(soundScreenId))
      throw new Refusal('invalid-input', msg('The screen that plays sound must be on the wall.'));
    await feeds.requireId(by.businessId, feedId);
    if (layoutId) await layouts.require({ businessId: by.businessId }, layoutId);

    const updates = panels.map(({ _id, rotation: own }): [string, object] => {
      const index = screenIds.indexOf(_id);
      const wall: PanelPlace = { id, name, columns, rows, inches, columnGapMm, rowGapMm, index };
      const [rotation, playsSound] = [rotations?.[index] ?? own, _id === soundScreenId];
      return [_id, { $set: { wall, feedId, layoutId, isDarkWhenClosed, rotation, playsSound } }];
    });
    await screens.updateEach(by.businessId, new Map(updates));
    return require(by, id);
  }

  async function noteChanges(businessId: string, old: Wall, now: Wall): Promise<void> {
    const { name: wall, feedId, layoutId } = now;
    if (old.name !== wall) note('wall-renamed', { from: old.name, to: wall });
    if ((old.layoutId ?? old.feedId) !== (layoutId ?? feedId)) {
      const layout = layoutId ? await layouts.require({ businessId }, layoutId) : undefined;
      const content = layout?.name ?? (await feeds.nameOf(businessId, feedId));
      note('wall-plays', { wall, content });
    }
    if (!isDeepStrictEqual({ ...old, name: wall, feedId, layoutId }, now))
      note('wall-changed', { wall });
  }

  return {
    require,

    list: async (by) =>
      wallsOf(await screens.list(by.businessId, ON_A_WALL)).filter(({ shopId }) =>
        worksIn(by, shopId),
      ),

    create(by, wall) {
      note('wall-added', { wall: wall.name });
      return write(by, newId(), wall);
    },

    async change(by, wallId, changes) {
      const old = await require(by, wallId);
      const { rotations: _own, soundScreenId: heard, ...kept } = old;
      const { screenIds = old.screenIds } = changes;
      const gone = old.screenIds.filter((id) => !screenIds.includes(id));
      await release(by.businessId, gone);
      const soundScreenId = gone.includes(heard) ? null : heard;
      const layoutId = changes.feedId ? null : old.layoutId;
      const now = await write(by, wallId, { ...kept, soundScreenId, layoutId, ...changes });
      await noteChanges(by.businessId, old, now);
      return now;
    },

    async remove(by, wallId) {
      const { name, screenIds } = await require(by, wallId);
      await release(by.businessId, screenIds);
      note('wall-removed', { wall: name });
    },
  };
}
