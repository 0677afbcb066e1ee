import { addOptionSet, addProduct } from '#server/testing/shop.ts';

const addSet = (owner, name, min, max, choices) => addOptionSet(owner, { name, min, max, choices });

/** A latte of 5.00, whose default size costs 1.50 and whose milk has to be chosen. */
export async function addLatte(owner) {
  const size = await addSet(owner, 'Size', 1, 1, [
    { name: 'Small' },
    { name: 'Large', priceCents: 150, isDefault: true },
  ]);
  const milk = await addSet(owner, 'Milk', 1, 1, [
    { name: 'Whole', allergens: ['Milk'] },
    { name: 'Oat', priceCents: 60, allergens: ['Gluten'] },
    { name: 'Soya', soldOut: true },
  ]);
  const extras = await addSet(owner, 'Extras', 0, 2, [
    { name: 'Vanilla', priceCents: 50 },
    { name: 'Caramel', priceCents: 50 },
    { name: 'Cinnamon' },
  ]);
  const optionSetIds = [size.id, milk.id, extras.id];
  const fields = { name: 'Latte', group: 'Coffee', priceCents: 500, optionSetIds };
  return { latte: await addProduct(owner, fields), size, milk };
}

/** One product in each, named after it. */
export async function addGroups(owner, count) {
  for (let number = 1; number <= count; number++)
    await addProduct(owner, { name: `Dish ${number}`, group: `Shelf ${number}` });
}
