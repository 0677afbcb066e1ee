import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { PlacedOrder, Slots } from '#shared/phone-orders/replies.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { upload } from '../measure-uploads.ts';
import { makePhoto } from '../photo.ts';
import type { Shop } from '../start-shop.ts';

export const PRODUCTS = 200;
export const ORDERS = 1000;
const ORDERS_FOR_NOW = 100;
const GROUPS = 10;
const PHOTO = { width: 1200, height: 900 };
const ORDERS_AN_ADDRESS = 50;
const WORDS = (
  'roasted smoked hand-cut seasonal buttered spiced pickled toasted creamy crisp walnut fennel ' +
  'rosemary lemon honey pepper barley onion tomato almond ginger plum chard rye cider thyme'
).split(' ');

export interface OrderingShop extends Shop {
  shopId: string;
  /** The first on the menu. It has no choices, so one tap adds it. */
  product: Product;
}

/** Different for each product, since equal texts would compress to nothing. */
const wordsFor = (seed: number, count: number): string =>
  Array.from({ length: count }, (_, at) => {
    const scattered = Math.abs(Math.sin(seed * 31 + at * 7.3)) * 1e6;
    return WORDS[Math.floor(scattered) % WORDS.length];
  }).join(' ');

/** A menu with a photo for each product, choices for every other one, and an offer. */
export async function seedMenu(shop: Shop): Promise<OrderingShop> {
  const { call } = shop;
  const choices = ['Small', 'Medium', 'Large'].map((name, at) => ({ name, priceCents: at * 50 }));
  const size = { name: 'Size', min: 1, max: 1, choices };
  const sizes = await call<OptionSet>('POST', '/api/option-sets', size);

  const products: Product[] = [];
  for (let index = 0; index < PRODUCTS; index += 1) {
    const { url } = await upload(shop, new Blob([await makePhoto(PHOTO)]));
    const details = {
      name: `${wordsFor(index, 2)} ${index}`,
      group: `Group ${Math.floor((index * GROUPS) / PRODUCTS)}`,
      description: wordsFor(PRODUCTS + index, 10),
      allergens: ['Gluten', 'Milk'].slice(index % 3),
      priceCents: 300 + index * 7,
      optionSetIds: index % 2 === 1 ? [sizes.id] : [],
      image: url,
    };
    products.push(await call<Product>('POST', '/api/products', details));
  }
  const productIds = products.slice(0, PRODUCTS / GROUPS).map(({ id }) => id);
  await call('POST', '/api/offers', { productIds, percentOff: 10 });

  const [[product], [first]] = [products, await call<{ id: string }[]>('GET', '/api/shops')];
  if (!product || !first) throw new Error('The business has no shop or no product.');
  await call('PATCH', `/api/shops/${first.id}`, { phoneOrders: { ordersPerSlot: 50 } });
  return { ...shop, shopId: first.id, product };
}

/** Spread over the addresses of RFC 5737, as a proxy would name them. */
export const addressOf = (customer: number): Record<string, string> => ({
  'x-forwarded-for': `203.0.113.${Math.floor(customer / ORDERS_AN_ADDRESS)}`,
});

/** The first few are for now, and so in the counter's queue. The rest are pre-orders. */
export async function seedOrders(shop: OrderingShop): Promise<PlacedOrder[]> {
  const path = `/api/ordering/${shop.shopId}`;
  const date = new Date(Date.now() + 3 * DAY_MS).toISOString().slice(0, 10);
  const { slots } = await shop.call<Slots>('GET', `${path}/slots?date=${date}`);

  async function place(customer: number): Promise<PlacedOrder> {
    const response = await fetch(`${shop.url}${path}/orders`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'idempotency-key': randomUUID(),
        ...addressOf(customer),
      },
      body: JSON.stringify({
        name: `Customer ${customer}`,
        lines: [{ productId: shop.product.id, quantity: 1 }],
        pickupAt: customer < ORDERS_FOR_NOW ? undefined : slots[customer % slots.length]?.at,
      }),
    });
    if (!response.ok) throw new Error(`Placing an order: ${await response.text()}`);
    return (await response.json()) as PlacedOrder;
  }

  const limit = pLimit(10);
  return Promise.all(Array.from({ length: ORDERS }, (_, customer) => limit(place, customer)));
}
