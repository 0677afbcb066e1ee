import type { Db } from 'mongodb';

interface Screen {
  _id: string;
  businessId: string;
  shopId: string;
  formerShops?: { shopId: string }[];
}

/** A day of plays with no shop is older than any move on record, so it is the first shop's. */
export async function addShopsToPlayDays(db: Db): Promise<void> {
  const days = db.collection('play_days');
  const hasNoShop = { shopId: { $exists: false } };
  const screenIds = (await days.distinct('screenId', hasNoShop)) as string[];
  for await (const screen of db.collection<Screen>('screens').find({ _id: { $in: screenIds } })) {
    const { _id: screenId, businessId, formerShops } = screen;
    const shopId = formerShops?.[0]?.shopId ?? screen.shopId;
    await days.updateMany({ businessId, screenId, ...hasNoShop }, { $set: { shopId } });
  }
}
