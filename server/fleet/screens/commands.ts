// What a screen is told to do once. Commands are stored, so that one that reconnects still obeys.
import type { Model } from 'mongoose';
import { newId } from '#server/platform/runtime/random.ts';
import type { Command, ScreenAction } from '#shared/screens/screen.ts';
import type { ScreenRecord } from './model.ts';

// Long enough to bridge a dropped connection. Nobody wants a screen to identify itself tomorrow.
const COMMAND_LIFE_MS = 2 * 60_000;
const KEPT_COMMANDS = 5;

export const isCommand = (action: ScreenAction): action is Pick<Command, 'kind'> =>
  action.kind === 'identify' || action.kind === 'reload';

/** Returns how many screens the filter matched. */
export async function issueCommand(
  model: Model<ScreenRecord>,
  filter: object,
  kind: Command['kind'],
): Promise<number> {
  const command = { id: newId(), kind, expiresAt: new Date(Date.now() + COMMAND_LIFE_MS) };
  const commands = { $each: [command], $slice: -KEPT_COMMANDS };
  return (await model.updateMany(filter, { $push: { commands } })).matchedCount;
}

export async function claimCommand(
  model: Model<ScreenRecord>,
  screenId: string,
  id: string,
  pageId: string,
): Promise<boolean> {
  const claimable = { id, expiresAt: { $gt: new Date() }, claimedBy: { $in: [null, pageId] } };
  const { matchedCount } = await model.updateOne(
    { _id: screenId, commands: { $elemMatch: claimable } },
    { $set: { 'commands.$.claimedBy': pageId } },
  );
  return matchedCount > 0;
}
