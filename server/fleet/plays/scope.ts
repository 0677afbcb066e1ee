import type { ScreenRecord, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { mapInSteps } from '#shared/core/steps.ts';
import { requireShopWithin, worksIn, type BusinessReach } from '#shared/identity/permissions.ts';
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

const onlyIn = (shopId: string, screen: TalliedScreen): TalliedScreen => ({
  ...screen,
  placements: screen.placements.filter(({ shop }) => shop.id === shopId),
});

/** A manager is told of the time that a screen spent in their shop, and not where else it has been. */
function asSeenFrom(shopId: string, screen: TalliedScreen): TalliedScreen[] {
  const { placements } = onlyIn(shopId, screen);
  return placements[0] ? [{ ...screen, placements, shopName: placements[0].shop.name }] : [];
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
  reach: BusinessReach,
  query: PlayQuery,
  now: number,
): Promise<Scope> {
  const { businessId } = reach;
  const { shopId = reach.shopId, screenId } = query;
  if (shopId) requireShopWithin(reach, shopId);
  // Screens first, so that a shop which one was just moved to is found.
  const records = await dependencies.screens.listWithRemoved(businessId);
  const [shops, extents] = await Promise.all([
    dependencies.shops.listWithPast(businessId),
    dependencies.extents.find({ businessId }).lean(),
  ]);
  const chosenShops = shops.filter(({ id }) => !shopId || id === shopId);
  if (chosenShops.length === 0) throw new Refusal('shop-not-found');

  const shopsById = new Map(shops.map((shop) => [shop.id, shop]));
  const extentsById = new Map(extents.map((extent) => [extent._id, extent]));
  const everywhere = await inSlices(
    mapInSteps(records, (record) =>
      toTalliedScreen(record, shopsById, extentsById.get(record._id)),
    ),
  );
  const ownShopId = reach.shopId;
  const all = ownShopId ? everywhere.flatMap((each) => asSeenFrom(ownShopId, each)) : everywhere;
  if (screenId && !all.some(({ id }) => id === screenId)) throw new Refusal('screen-not-found');
  const screens = (shopId ? all.map((screen) => onlyIn(shopId, screen)) : all).filter(
    ({ id, placements }) => placements.length > 0 && (!screenId || id === screenId),
  );
  const withFigures = shopsUsed(all.filter(({ logged }) => logged));

  return {
    ...periodFor(query, chosenShops, screens, now),
    businessId,
    isNarrowed: screens.length < records.length,
    screens,
    choices: {
      shops: shops
        .filter(({ id }) => worksIn(reach, id))
        .filter((shop) => !shop.isRemoved || withFigures.has(shop) || shop.id === shopId)
        .map(({ id, name, isRemoved }) => ({ id, name, isRemoved })),
      screens: all.map(({ id, name, isRemoved, shopName }) => ({ id, name, isRemoved, shopName })),
    },
  };
}
