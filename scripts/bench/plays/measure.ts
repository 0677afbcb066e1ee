import { signUp } from '../owner.ts';
import type { Part } from '../part.ts';
import { openDatabase, startShop } from '../start-shop.ts';
import { timeReports } from './reports.ts';
import { measureStorage } from './storage.ts';

export const measurePlays: Part = async ({ folder }, lifetime) => {
  const shop = await startShop(folder, lifetime, { DATA_DIR: folder });
  const misses = await measureStorage(shop, await openDatabase(folder, lifetime), lifetime);
  await timeReports({ ...shop, ...(await signUp(shop.url, 'Reports')) }, lifetime);
  return misses;
};
