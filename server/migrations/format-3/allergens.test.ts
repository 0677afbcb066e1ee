import { expect, test } from '@jest/globals';
import { oldDatabases } from '../testing/old-data.ts';
import { giveAllergensCodes } from './allergens.ts';

const databaseWith = oldDatabases();

test('standard allergens get their codes, and nothing that was written changes', async () => {
  const products = [
    { name: 'Water', allergens: [] },
    { name: 'Pie', allergens: ['Gluten', 'Wheat', 'eggs', 'May contain nuts'] },
    { name: 'Wurst', allergens: ['Senf', 'Sellerie'] },
    { name: 'Cake', allergens: ['Gluten free', 'Milk (lactose free)'] },
  ];
  const db = await databaseWith({ catalogues: [{ products }] });
  await giveAllergensCodes(db);
  await giveAllergensCodes(db);

  expect((await db.collection('catalogues').findOne()).products).toEqual([
    products[0],
    { ...products[1], allergenCodes: ['gluten', null, 'eggs', 'may-contain-nuts'] },
    { ...products[2], allergenCodes: ['mustard', 'celery'] },
    products[3],
  ]);
});
