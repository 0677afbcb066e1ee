import type { EventEmitter } from 'node:events';
import type { Model } from 'mongoose';
import { createBatcher, type Lookup } from '#server/platform/db/batcher.ts';
import type { Changes } from '#server/platform/db/change-stream.ts';
import type { ScreenRecord } from './model.ts';

const KEPT_MS = 1000;

export interface RecentScreens {
  /** Runs a query, and keeps what it finds unless a screen has changed meanwhile. */
  keep: (find: () => Promise<ScreenRecord[]>) => Promise<ScreenRecord[]>;
  get: (screenId: string) => ScreenRecord | undefined;
  /** Some screen has changed. That is rare enough to start afresh. */
  forget: () => void;
}

/** A screen that connects needs its record for its token, its setup and its menu. One read does. */
export function createRecentScreens(): RecentScreens {
  let records = new Map<string, ScreenRecord>();

  return {
    get: (screenId) => records.get(screenId),
    forget: () => void (records = new Map()),

    async keep(find) {
      const kept = records;
      const found = await find();
      // One that connects alone costs little, and is spared any lag of the change stream.
      if (found.length < 2) return found;
      for (const record of found) kept.set(record._id, record);
      setTimeout(() => found.forEach(({ _id }) => kept.delete(_id)), KEPT_MS).unref();
      return found;
    },
  };
}

/** Finds screens by their tokens' hashes. `events` tells of each change to a screen. */
export function createHolders(
  model: Model<ScreenRecord>,
  events: Pick<EventEmitter, 'on'>,
  changes: Changes,
): { holderOf: Lookup<ScreenRecord>; justConnected: RecentScreens['get'] } {
  const recent = createRecentScreens();
  for (const event of ['changed', 'erased']) events.on(event, recent.forget);
  changes.onOpen(recent.forget);
  const holderOf = createBatcher(
    (hashes) => recent.keep(() => model.find({ tokenHash: { $in: hashes } }).lean()),
    ({ tokenHash }) => tokenHash,
  );
  return { holderOf, justConnected: recent.get };
}
