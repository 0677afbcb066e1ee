import type { PlayQuery, PlayReport } from '#shared/plays/report.ts';
import type { TalliedScreen } from '#shared/plays/tally.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Screens } from '../screens/service.ts';
import type { Shops } from '../shops/service.ts';
import type { PlayModels } from './model.ts';

/** The screens that a query is about. */
export interface Scope {
  businessId: string;
  query: PlayQuery;
  screens: TalliedScreen[];
  choices: PlayReport['choices'];
}

interface Dependencies extends Pick<PlayModels, 'extents'> {
  screens: Screens;
  shops: Shops;
}

export async function findScope(
  dependencies: Dependencies,
  businessId: string,
  query: PlayQuery,
): Promise<Scope> {
  const [records, shops, firstShop, extents] = await Promise.all([
    dependencies.screens.listWithRemoved(businessId),
    dependencies.shops.list(businessId),
    dependencies.shops.require(businessId),
    dependencies.extents.find({ businessId }).lean(),
  ]);
  const { shopId, screenId } = query;
  const shopsById = new Map(shops.map((shop) => [shop.id, shop]));
  const extentsById = new Map(extents.map((extent) => [extent._id, extent]));
  if (shopId && !shopsById.has(shopId)) throw new Refusal('shop-not-found');
  if (screenId && !records.some(({ _id }) => _id === screenId)) {
    throw new Refusal('screen-not-found');
  }

  const all = records.map((record) => {
    const { _id: id, name, isRemoved, createdAt } = record;
    // Only a removed screen can outlive its shop.
    const shop = shopsById.get(record.shopId) ?? { ...firstShop, name: 'Removed shop' };
    const extent = extentsById.get(id);
    const screen: TalliedScreen = {
      id,
      name,
      isRemoved,
      shopName: shop.name,
      hours: shop,
      pairedAt: createdAt.getTime(),
      logged: extent && [extent.from, extent.until],
    };
    const isChosen = (!shopId || record.shopId === shopId) && (!screenId || id === screenId);
    return { screen, isChosen, choice: { id, name, isRemoved, shopName: shop.name } };
  });

  return {
    businessId,
    query,
    screens: all.filter(({ isChosen }) => isChosen).map(({ screen }) => screen),
    choices: {
      shops: shops.map(({ id, name }) => ({ id, name })),
      screens: all.map(({ choice }) => choice),
    },
  };
}
