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

export const isStatusPage = (): boolean => /\/status\/?$/i.test(location.pathname);

async function request(shopId: string): Promise<Start> {
  const response = await fetch(`/api/ordering/${shopId}${isStatusPage() ? '/shop' : ''}`);
  const answeredAt = Date.now();
  // A refusal is read too, or its request would stay open.
  const text = await response.text();
  if (response.status === 404 || response.status === 400) return { problem: 'off' };
  if (!response.ok) return { problem: 'unreachable' };
  const { now, ...known } = JSON.parse(text) as Start & Pick<OrderingStart, 'now'>;
  return { ...known, clockOffsetMs: Date.parse(now) - answeredAt };
}

/** A status page is not sent the menu. */
export function fetchStart(shopId: string): Promise<Start> {
  return within(PATIENCE_MS, request(shopId)).catch(() => ({ problem: 'unreachable' }));
}
