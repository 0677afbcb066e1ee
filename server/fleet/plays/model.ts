import { Schema, type Connection, type Model } from 'mongoose';
import type { PlayBatch } from '#shared/reports/plays/batch.ts';
import type { ShopDayTotal } from '#shared/reports/plays/roll-up.ts';

interface OfScreen {
  _id: string;
  businessId: string;
  screenId: string;
}

/** Its `_id` is the screen's and the batch's, which is what makes a resend count once. */
export interface BatchRecord extends OfScreen, Omit<PlayBatch, 'id'> {
  expiresAt: Date;
}

export function batchIn({ _id, screenId, ...logged }: BatchRecord): PlayBatch {
  return { ...logged, id: _id.slice(screenId.length + 1) };
}

/** One screen's day in one shop. */
type DayRecord = OfScreen & ShopDayTotal;

/** From the start of a screen's first batch to the end of its latest. */
export interface ExtentRecord {
  /** The screen's. */
  _id: string;
  businessId: string;
  from: number;
  until: number;
}

export interface PlayModels {
  batches: Model<BatchRecord>;
  days: Model<DayRecord>;
  extents: Model<ExtentRecord>;
}

export function playModels(connection: Connection): PlayModels {
  // Lists are checked where they enter, and written whole. Ids and titles are only ever values.
  const list = Schema.Types.Mixed;
  const options = { versionKey: false } as const;
  const ofScreen = { _id: String, businessId: String, screenId: String };

  const batch = new Schema<BatchRecord>(
    {
      ...ofScreen,
      pageId: String,
      isHidden: Boolean,
      start: Number,
      ms: Number,
      items: list,
      zones: list,
      plays: list,
      expiresAt: { type: Date, required: true, expires: 0 },
    },
    options,
  ).index({ businessId: 1, screenId: 1, start: 1 });

  const day = new Schema<DayRecord>(
    {
      ...ofScreen,
      shopId: String,
      day: String,
      runs: list,
      entries: Number,
      items: list,
      doubledMs: Number,
    },
    options,
  ).index({ businessId: 1, day: 1, screenId: 1 });

  const extent = new Schema<ExtentRecord>(
    { _id: String, businessId: { type: String, index: true }, from: Number, until: Number },
    options,
  );

  return {
    batches: connection.model('PlayBatch', batch, 'play_batches'),
    days: connection.model('PlayDay', day, 'play_days'),
    extents: connection.model('PlayExtent', extent, 'play_extents'),
  };
}
