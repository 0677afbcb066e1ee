import { randomUUID } from 'node:crypto';
import { createClient } from './client.ts';
import { addScreen } from './screens.ts';

export const addProduct = (owner, fields = {}) =>
  owner.ok('POST', '/api/products', {
    name: 'Pork pie',
    group: 'Pies',
    priceCents: 350,
    ...fields,
  });

export const addOptionSet = (owner, fields = {}) =>
  owner.ok('POST', '/api/option-sets', {
    name: 'Milk',
    min: 1,
    max: 1,
    choices: [{ name: 'Oat', priceCents: 50 }],
    ...fields,
  });

export const firstShop = async (owner) => (await owner.ok('GET', '/api/shops'))[0];

/** In the first shop, unless `shopId` says. Gives the shop, with its `orderingUrl`. */
export async function turnOnPhoneOrders(owner, { shopId, ...phoneOrders } = {}) {
  const id = shopId ?? (await firstShop(owner)).id;
  return owner.ok('PATCH', `/api/shops/${id}`, { phoneOrders });
}

export const pausePhoneOrders = (staff, shopId, isPaused = true) =>
  staff.ok('PATCH', `/api/shops/${shopId}/phone-pause`, { isPaused });

export const markSoldOut = (owner, shopId, productId, soldOut = true) =>
  owner.ok('POST', `/api/shops/${shopId}/products/${productId}/sold-out`, { soldOut });

export async function addBoard(owner, fields = {}, item = {}) {
  const content = { type: 'menu', title: 'Today', ...fields };
  return (await owner.ok('POST', owner.itemsPath, { content, ...item })).items.at(-1);
}

/** A paired kiosk. `order` gives the whole reply, refused or not, and takes the body's other fields. */
export async function addKiosk(owner, fields = {}) {
  const screen = await addScreen(owner, { name: 'Kiosk', role: 'kiosk', ...fields });
  const order = (lines, { key = randomUUID(), url = owner.url, ...rest } = {}) =>
    createClient(url).request(
      'POST',
      '/api/orders',
      { lines, ...rest },
      { authorization: `Bearer ${screen.token}`, 'idempotency-key': key },
    );
  return { ...screen, order };
}

/**
 * A customer of a shop that takes phone orders. `order` gives the whole reply, refused or not, and
 * takes the body's other fields. `from` is a network address, for a server with TRUST_PROXY=1.
 */
export function phoneAt(serverUrl, shopId) {
  const path = `/api/ordering/${shopId}`;
  const order = (lines, { key = randomUUID(), url = serverUrl, from, ...rest } = {}) =>
    createClient(url).request(
      'POST',
      `${path}/orders`,
      { lines, name: 'Ada', ...rest },
      { 'idempotency-key': key, ...(from && { 'x-forwarded-for': from }) },
    );
  const slots = async (date?) =>
    (await createClient(serverUrl).ok('GET', `${path}/slots${date ? `?date=${date}` : ''}`)).slots;

  /** The order, with the `secret` from its link. Throws when it is refused. */
  async function place(lines, fields = {}) {
    const { status, body } = await order(lines, fields);
    if (status !== 201) throw new Error(`Phone order: ${status} ${JSON.stringify(body)}`);
    return { ...body, secret: new URL(body.statusUrl).hash.slice(1) };
  }
  return { shopId, order, place, slots };
}
