import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Shops } from '#server/fleet/shops/service.ts';
import { outsideTransaction } from '#server/platform/db/transaction.ts';
import type { ShopZone } from '#shared/feed/item-hours.ts';

const REMEMBERED_BUSINESSES = 1000;
/** In case word of a change is lost. */
const REMEMBERED_MS = 60_000;

export interface ShopZones {
  zones: ShopZone[];
  /** Stands for them in each feed that was made from them. */
  digest: string;
}

/** Every feed of a business asks at each sold-out mark, and it may have hundreds of shops. */
export function createShopZones(shops: Shops): (businessId: string) => Promise<ShopZones> {
  const known = new LRUCache<string, Promise<ShopZones>>({
    max: REMEMBERED_BUSINESSES,
    ttl: REMEMBERED_MS,
  });
  shops.events.prependListener('changed', (businessId) => known.delete(businessId));

  async function read(businessId: string): Promise<ShopZones> {
    const all = await outsideTransaction(() => shops.list(businessId));
    const zones = all.map(({ id, timeZone }) => ({ id, timeZone }));
    return { zones, digest: createHash('sha256').update(JSON.stringify(zones)).digest('base64') };
  }

  return (businessId) => {
    const found = known.get(businessId);
    if (found) return found;
    const reading = read(businessId);
    known.set(businessId, reading);
    reading.catch(() => known.delete(businessId));
    return reading;
  };
}
