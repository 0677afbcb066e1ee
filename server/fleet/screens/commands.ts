import type { Model } from 'mongoose';
import { newId } from '#server/platform/runtime/random.ts';
import type { Command } from '#shared/screens/screen.ts';
import type { ScreenRecord } from './model.ts';

// Long enough to bridge a dropped connection. Nobody wants a screen to identify itself tomorrow.
const COMMAND_LIFE_MS = 2 * 60_000;
const KEPT_COMMANDS = 5;

export interface Commands {
  /** Returns how many screens the filter matched. */
  issue: (filter: object, kind: Command['kind']) => Promise<number>;
  /** True for the first page to ask, each time that it asks, and for no other. */
  claim: (screenId: string, commandId: string, pageId: string) => Promise<boolean>;
}

export function createCommands(model: Model<ScreenRecord>): Commands {
  return {
    async issue(filter, kind) {
      const command = { id: newId(), kind, expiresAt: new Date(Date.now() + COMMAND_LIFE_MS) };
      const { matchedCount } = await model.updateMany(filter, {
        $push: { commands: { $each: [command], $slice: -KEPT_COMMANDS } },
      });
      return matchedCount;
    },

    async claim(screenId, commandId, pageId) {
      const claimable = {
        id: commandId,
        expiresAt: { $gt: new Date() },
        claimedBy: { $in: [null, pageId] },
      };
      const { matchedCount } = await model.updateOne(
        { _id: screenId, commands: { $elemMatch: claimable } },
        { $set: { 'commands.$.claimedBy': pageId } },
      );
      return matchedCount > 0;
    },
  };
}
