import type { Binary } from 'mongodb';
import { Schema, type Connection, type Model } from 'mongoose';
import type { PlayBatch } from '#shared/reports/plays/batch.ts';
import type { ShopDayTotal } from '#shared/reports/plays/roll-up.ts';

interface OfScreen {
  _id: string;
  businessId: string;
  screenId: string;
}

/** Batches of one screen that start in the period from `start`. The last ends `ms` after that. */
export interface PackRecord extends OfScreen, Pick<PlayBatch, 'start' | 'ms'> {
  /** Its place among the period's packs, from 1. */
  serial: number;
  /** These are what makes a resend count once. */
  batchIds: string[];
  packed: Binary;
  expiresAt: Date;
}

/** One batch, as earlier versions stored it. Its `_id` is the screen's and the batch's. */
interface SingleRecord extends OfScreen, Omit<PlayBatch, 'id'> {
  expiresAt: Date;
}

export type BatchRecord = PackRecord | SingleRecord;

/** One screen's day in one shop. */
export type DayRecord = OfScreen & ShopDayTotal;

/** From the start of a screen's first batch to the end of its latest. */
export interface ExtentRecord {
  /** The screen's. */
  _id: string;
  businessId: string;
  from: number;
  until: number;
  uploads?: number;
}

export interface PlayModels {
  batches: Model<PackRecord>;
  days: Model<DayRecord>;
  extents: Model<ExtentRecord>;
}

export function playModels(connection: Connection): PlayModels {
  // Lists are checked where they enter, and written whole. Ids and titles are only ever values.
  const list = Schema.Types.Mixed;
  const options = { versionKey: false } as const;
  const ofScreen = { _id: String, businessId: String, screenId: String };

  const batch = new Schema<PackRecord>(
    {
      ...ofScreen,
      start: Number,
      ms: Number,
      serial: Number,
      batchIds: list,
      packed: Schema.Types.Mixed,
      expiresAt: { type: Date, required: true, expires: 0 },
    },
    options,
  )
    .index({ businessId: 1, screenId: 1, start: 1 })
    .index(
      { batchIds: 1, screenId: 1 },
      { partialFilterExpression: { batchIds: { $exists: true } } },
    );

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
    {
      _id: String,
      businessId: { type: String, index: true },
      from: Number,
      until: Number,
      uploads: Number,
    },
    options,
  );

  return {
    batches: connection.model('PlayBatch', batch, 'play_batches'),
    days: connection.model('PlayDay', day, 'play_days'),
    extents: connection.model('PlayExtent', extent, 'play_extents'),
  };
}
