import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import { newId } from '#server/platform/runtime/random.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { requireShopWithin, type BusinessReach } from '#shared/identity/permissions.ts';
import { PATTERN_MINUTES } from '#shared/walls/limits.ts';
import type { TestPattern } from '#shared/screens/panel.ts';
import type { Arrangement, NewPattern } from '#shared/walls/wall.ts';
import { requireDisplays, requireFullGrid } from './rules.ts';

const ENDED = { $unset: { pattern: true } };

/** A pattern changes none of a screen's settings, so one that is forgotten leaves no trace. */
export interface Patterns {
  show: (by: BusinessReach, pattern: NewPattern) => Promise<Pick<TestPattern, 'id' | 'endsAt'>>;
  end: (by: BusinessReach, patternId: string) => Promise<void>;
}

function trialFor(screen: ScreenRecord, arrangement: Arrangement): TestPattern['trial'] {
  const { screenIds, rotations, ...grid } = arrangement;
  const index = screenIds.indexOf(screen._id);
  const rotation = rotations[index] ?? screen.rotation;
  return index < 0 ? { rotation } : { rotation, place: { ...grid, index } };
}

export function createPatterns(screens: Screens): Patterns {
  async function endingsOf(by: BusinessReach, patternId: string): Promise<Map<string, object>> {
    const showing = await screens.list(by.businessId, { 'pattern.id': patternId });
    for (const { shopId } of showing) requireShopWithin(by, shopId);
    return new Map(showing.map(({ _id }) => [_id, ENDED]));
  }

  return {
    async show(by, { id = newId(), screenIds, trial }) {
      if (trial) requireFullGrid(trial);
      const displays = await requireDisplays(screens, by, screenIds);
      const endsAt = new Date(Date.now() + PATTERN_MINUTES * 60_000).toISOString();
      const updates = await endingsOf(by, id);
      for (const screen of displays) {
        const pattern: TestPattern = { id, number: screenIds.indexOf(screen._id) + 1, endsAt };
        if (trial) pattern.trial = trialFor(screen, trial);
        updates.set(screen._id, { $set: { pattern } });
      }
      await screens.updateEach(by.businessId, updates);
      return { id, endsAt };
    },

    async end(by, patternId) {
      const updates = await endingsOf(by, patternId);
      if (updates.size === 0) throw new Refusal('not-found', msg('That test pattern has ended.'));
      await screens.updateEach(by.businessId, updates);
    },
  };
}
