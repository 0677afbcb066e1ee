import { within } from '#client/data/retry.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import type { OrderingStart, ShopFront } from '#shared/phone-orders/replies.ts';

const PATIENCE_MS = 20_000;

/** What is known of the shop. */
export interface Start {
  shop?: ShopFront;
  menu?: Menu;
  /** What the server's clock is ahead of this phone's. */
  clockOffsetMs?: number;
  /** The server says `off` of an unknown shop too. */
  problem?: 'off' | 'unreachable';
}

async function request(shopId: string): Promise<Start> {
  const response = await fetch(`/api/ordering/${shopId}`);
  const answeredAt = Date.now();
  if (response.status === 404 || response.status === 400) return { problem: 'off' };
  if (!response.ok) return { problem: 'unreachable' };
  const { shop, menu, now } = (await response.json()) as OrderingStart;
  return { shop, menu, clockOffsetMs: Date.parse(now) - answeredAt };
}

export function fetchStart(shopId: string): Promise<Start> {
  return within(PATIENCE_MS, request(shopId)).catch(() => ({ problem: 'unreachable' }));
}
