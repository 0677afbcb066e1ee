import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { addDays } from '#shared/reports/plays/days.ts';
import { daysUntilToday, periodOf, type Period } from '#shared/reports/plays/period.ts';
import type { PlayQuery, PlayReport } from '#shared/reports/plays/report.ts';
import { clip } from '#shared/reports/plays/spans.ts';
import { placementsOf, type ShopWithPast } from '#shared/reports/plays/placements.ts';
import type { TalliedScreen } from '#shared/reports/plays/tally.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import type { ExtentRecord, PlayModels } from './model.ts';

/** The screens, shops and days that a query is about. */
export interface Scope extends Period {
  businessId: string;
  isNarrowed: boolean;
  screens: TalliedScreen[];
  choices: PlayReport['choices'];
}

interface Dependencies extends Pick<PlayModels, 'extents'> {
  screens: Screens;
  shops: Shops;
}

function toTalliedScreen(
  record: ScreenRecord,
  shops: Map<string, ShopWithPast>,
  extent?: ExtentRecord,
): TalliedScreen {
  return {
    id: record._id,
    name: record.name,
    isRemoved: record.isRemoved,
    shopName: shops.get(record.shopId)?.name ?? '',
    placements: placementsOf(record, shops),
    pairedAt: record.createdAt.getTime(),
    removedAt: record.removedAt?.getTime(),
    logged: extent && [extent.from, extent.until],
  };
}

/** The shops in which these screens may have had figures since an instant. */
function shopsUsed(screens: TalliedScreen[], since = -Infinity): Set<ShopWithPast> {
  const used = screens.flatMap(({ placements, isRemoved, removedAt = -Infinity, logged }) => {
    const until = isRemoved ? Math.max(removedAt, logged?.[1] ?? -Infinity) : Infinity;
    return placements.filter(({ span }) => clip([span], [since, until]).length > 0);
  });
  return new Set(used.map(({ shop }) => shop));
}

function periodFor(
  query: PlayQuery,
  shops: ShopWithPast[],
  screens: TalliedScreen[],
  now: number,
): Period {
  const { from, to, days = 1 } = query;
  if (from && to) return periodOf(shops, () => ({ from, to }));
  // A shop that has had no screen lately must not add its date to the report's.
  const used = [...shopsUsed(screens, now - (days + 1) * DAY_MS)];
  return periodOf(used.length > 0 ? used : shops.slice(0, 1), (shop) =>
    daysUntilToday(shop, now, (today) => addDays(today, 1 - days)),
  );
}

export async function findScope(
  dependencies: Dependencies,
  businessId: string,
  query: PlayQuery,
  now: number,
): Promise<Scope> {
  // Screens first, so that a shop which one was just moved to is found.
  const records = await dependencies.screens.listWithRemoved(businessId);
  const [shops, extents] = await Promise.all([
    dependencies.shops.listWithPast(businessId),
    dependencies.extents.find({ businessId }).lean(),
  ]);
  const { shopId, screenId } = query;
  const chosenShops = shops.filter(({ id }) => !shopId || id === shopId);
  if (chosenShops.length === 0) throw new Refusal('shop-not-found');
  if (screenId && !records.some(({ _id }) => _id === screenId)) {
    throw new Refusal('screen-not-found');
  }

  const shopsById = new Map(shops.map((shop) => [shop.id, shop]));
  const extentsById = new Map(extents.map((extent) => [extent._id, extent]));
  const all = records.map((record) =>
    toTalliedScreen(record, shopsById, extentsById.get(record._id)),
  );
  const screens = all
    .map((screen) => ({
      ...screen,
      placements: screen.placements.filter(({ shop }) => !shopId || shop.id === shopId),
    }))
    .filter(({ id, placements }) => placements.length > 0 && (!screenId || id === screenId));
  const withFigures = shopsUsed(all.filter(({ logged }) => logged));

  return {
    ...periodFor(query, chosenShops, screens, now),
    businessId,
    isNarrowed: screens.length < all.length,
    screens,
    choices: {
      shops: shops
        .filter((shop) => !shop.isRemoved || withFigures.has(shop) || shop.id === shopId)
        .map(({ id, name, isRemoved }) => ({ id, name, isRemoved })),
      screens: all.map(({ id, name, isRemoved, shopName }) => ({ id, name, isRemoved, shopName })),
    },
  };
}
