import { addProduct, firstShop } from '#server/testing/shop.ts';

const addSet = (owner, name, min, max, choices, fields = {}) =>
  owner.ok('POST', '/api/option-sets', { name, min, max, choices, ...fields });

const de = (name) => ({ translations: { de: { name } } });

/** A café with a butcher's corner, which uses all that a board can say of a price. */
export async function addCafe(owner) {
  const size = await addSet(owner, 'Size', 1, 1, [
    { name: 'Small', priceCents: 0, isDefault: true, ...de('Klein') },
    { name: 'Medium', priceCents: 50, ...de('Mittel') },
    { name: 'Large', priceCents: 100, ...de('Groß') },
  ]);
  const pot = await addSet(owner, 'Served in', 1, 1, [
    { name: 'Cup', priceCents: 0 },
    { name: 'Pot', priceCents: 200 },
  ]);
  const milk = await addSet(owner, 'Milk', 1, 1, [
    { name: 'Whole milk', priceCents: 0, isDefault: true, allergens: ['Milk'] },
    { name: 'Oat milk', priceCents: 50, ...de('Hafermilch') },
  ]);
  const extras = await addSet(owner, 'Extras', 0, 2, [
    { name: 'Cream', priceCents: 150, isDefault: true },
    { name: 'Berries', priceCents: 80 },
  ]);
  const add = (name, group, priceCents, sets = [], fields = {}) =>
    addProduct(owner, {
      name,
      group,
      priceCents,
      optionSetIds: sets.map(({ id }) => id),
      ...fields,
    });

  const latte = await add('Latte', 'Drinks', 400, [size, milk], { description: 'Mild and silky' });
  await add('Cappuccino', 'Drinks', 380, [size, milk]);
  await add('Espresso', 'Drinks', 250);
  await add('Hot chocolate', 'Drinks', 920, [size, milk]);
  await add('Green tea', 'Drinks', 300, [pot]);
  const waffle = await add('Waffle', 'Bakery', 500, [extras], { allergens: ['Gluten'] });
  const muffin = await add('Muffin', 'Bakery', 300, [], { allergens: ['Gluten', 'Eggs'] });
  const steak = await add('Ribeye', 'Counter', 2400, [], { unit: 'lb', pieceWeight: 75 });
  await add('Pork chop', 'Counter', 1490, [], { unit: 'kg', pieceWeight: 300 });

  const shop = await firstShop(owner);
  const addOffer = (products, terms) =>
    owner.ok('POST', '/api/offers', { productIds: products.map(({ id }) => id), ...terms });
  await addOffer([muffin], { count: 2, priceCents: 500 });
  await addOffer([steak], { priceCents: 1990 });
  await owner.ok('PATCH', `/api/shops/${shop.id}`, {
    tax: { isAdded: true, standardPercent: 8.875 },
  });
  return { shop, size, latte, waffle, addOffer };
}
