import { Schema, type Connection, type Model } from 'mongoose';
import { allOf } from '#server/platform/db/read-in-slices.ts';
import type { ScreenWithPast } from '#shared/reports/plays/placements.ts';
import type { PanelPlace, TestPattern } from '#shared/screens/panel.ts';
import type { Command, ScreenRole, ScreenSettings } from '#shared/screens/screen.ts';

export const SCREENS_COLLECTION = 'screens';
const SCREENS_IN_A_BATCH = 400;

interface CommandRecord extends Command {
  expiresAt: Date;
  /** The page that ran it. A reload makes a new page, which then may not. */
  claimedBy?: string;
}

/** All that a removed screen's token is still good for: uploading the plays that it holds. */
export interface HandIn {
  tokenHash?: string;
  batchesLeft: number;
}

export interface ScreenRecord
  extends Omit<ScreenSettings, 'playsSound' | 'layoutId'>, ScreenWithPast {
  _id: string;
  businessId: string;
  role: ScreenRole;
  /** These two are absent until they are first set. */
  playsSound?: boolean;
  layoutId?: string | null;
  wall?: PanelPlace;
  pattern?: TestPattern;
  tokenHash?: string;
  /** The one before, so that a TV which still has it can be told to keep its unsent plays. */
  formerTokenHash?: string;
  commands: CommandRecord[];
  /** A removed screen loses its token, and keeps its name for the reports that mention it. */
  isRemoved: boolean;
  removedAt?: Date;
  handIn?: HandIn;
  createdAt: Date;
}

/** A TV that is showing a code. */
interface PairingRecord {
  /** The code. */
  _id: string;
  tokenHash: string;
  expiresAt: Date;
}

export function screenModel(connection: Connection): Model<ScreenRecord> {
  const command = new Schema<CommandRecord>(
    { id: String, kind: String, expiresAt: Date, claimedBy: String },
    { _id: false },
  );
  const schema = new Schema<ScreenRecord>(
    {
      _id: String,
      businessId: { type: String, required: true },
      name: { type: String, required: true },
      role: { type: String, required: true },
      shopId: { type: String, required: true },
      feedId: { type: String, required: true },
      layoutId: String,
      rotation: { type: Number, default: 0 },
      isDarkWhenClosed: { type: Boolean, default: false },
      playsSound: Boolean,
      tickets: String,
      wall: Schema.Types.Mixed,
      pattern: Schema.Types.Mixed,
      tokenHash: { type: String, unique: true, sparse: true },
      formerTokenHash: { type: String, index: true, sparse: true },
      commands: [command],
      isRemoved: { type: Boolean, default: false },
      removedAt: Date,
      handIn: Schema.Types.Mixed,
      formerShops: Schema.Types.Mixed,
    },
    { timestamps: { updatedAt: false }, versionKey: false },
  );
  // Lets a business's screens be counted, at each new one, without reading them.
  schema.index({ businessId: 1, isRemoved: 1 });
  schema.index({ 'handIn.tokenHash': 1 }, { sparse: true });
  // Thousands may connect together, and each batch is decoded without a pause.
  schema.pre('find', function () {
    this.batchSize(SCREENS_IN_A_BATCH);
  });
  return connection.model('Screen', schema, SCREENS_COLLECTION);
}

export function pairingModel(connection: Connection): Model<PairingRecord> {
  const schema = new Schema<PairingRecord>(
    {
      _id: String,
      tokenHash: { type: String, required: true, index: true },
      expiresAt: { type: Date, required: true, expires: 0 },
    },
    { versionKey: false },
  );
  return connection.model('Pairing', schema, 'pairings');
}

/** Oldest first. A business may have 20,000. */
export const allScreens = (model: Model<ScreenRecord>, filter: object): Promise<ScreenRecord[]> =>
  allOf(model.find(filter).sort('createdAt').lean<ScreenRecord>(), SCREENS_IN_A_BATCH);
