import { Schema, type Connection, type Model } from 'mongoose';

/** Most shops' whole day, yet quick to read again. Stored summaries depend on it. */
export const ORDERS_A_PAGE = 1000;

/** A run of one shop's order numbers on one of its days. */
export interface Page {
  businessId: string;
  shopId: string;
  day: string;
  /** From 0. */
  page: number;
}

export interface SummaryRecord extends Page {
  _id: string;
  revision: number;
  /** A `Summary` as JSON, which is half the size of a document of long lists and quicker to read. */
  summary: string;
}

export function summaryModel(connection: Connection): Model<SummaryRecord> {
  const schema = new Schema<SummaryRecord>(
    {
      _id: String,
      businessId: String,
      shopId: String,
      day: String,
      page: Number,
      revision: Number,
      summary: String,
    },
    { versionKey: false },
  ).index({ businessId: 1, day: 1 });
  return connection.model('SalesSummary', schema, 'sales_summaries');
}
