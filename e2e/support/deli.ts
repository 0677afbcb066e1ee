import { randomUUID } from 'node:crypto';
import { createClient } from '#server/testing/client.ts';
import { addKiosk, addProduct, firstShop } from '#server/testing/shop.ts';

/** A shop with choices, an offer, two rates of added tax, and goods by the kilogram and the pound. */
export async function openDeli(owner) {
  const shopPath = `/api/shops/${(await firstShop(owner)).id}`;
  await owner.ok('PATCH', shopPath, {
    tax: { isAdded: true, standardPercent: 10, reducedPercent: 5 },
  });
  const milk = await owner.ok('POST', '/api/option-sets', {
    name: 'Milk',
    min: 0,
    max: 1,
    choices: [{ name: 'Oat milk', priceCents: 50 }],
  });
  const latte = await addProduct(owner, {
    name: 'Latte',
    priceCents: 400,
    optionSetIds: [milk.id],
  });
  const meat = { taxRate: 'reduced', group: 'Meat' };
  const ribeye = await addProduct(owner, {
    ...meat,
    name: 'Ribeye',
    unit: 'kg',
    priceCents: 5000,
    pieceWeight: 300,
  });
  const ham = await addProduct(owner, { ...meat, name: 'Ham', unit: 'lb', priceCents: 1000 });
  await owner.ok('POST', '/api/offers', {
    name: 'Saturday',
    productIds: [ribeye.id],
    percentOff: 20,
  });
  const { token } = await addKiosk(owner);

  const lines = {
    oatLatte: { productId: latte.id, quantity: 1, choiceIds: [milk.choices[0].id] },
    latte: { productId: latte.id, quantity: 2, note: '<b>Extra hot</b>' },
    steaks: { productId: ribeye.id, quantity: 600, pieces: 2, note: '3 cm thick' },
    ham: { productId: ham.id, quantity: 150 },
  };
  async function place(order = { name: 'Amira', lines: Object.values(lines) }) {
    const headers = { authorization: `Bearer ${token}`, 'idempotency-key': randomUUID() };
    const { status, body } = await createClient(owner.url).request(
      'POST',
      '/api/orders',
      order,
      headers,
    );
    if (status !== 201) throw new Error(body.error.message);
    return body;
  }
  return { shopPath, lines, place };
}
