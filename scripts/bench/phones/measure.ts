import type { Part } from '../part.ts';
import { startShop } from '../start-shop.ts';
import { summarise } from '../statistics.ts';
import { timeMoves } from './counter.ts';
import { timeFirstVisit } from './first-visit.ts';
import { ORDERS, PRODUCTS, seedMenu, seedOrders } from './seed.ts';

const VISITS_A_ROUND = 3;
const MAX_FIRST_VISIT_MS = 2500;
const MAX_SLOWER_MS = { p50: 5, p95: 20 } as const;

export const measurePhones: Part = async ({ folder, rounds }, lifetime) => {
  const shop = await seedMenu(await startShop(folder, lifetime, { TRUST_PROXY: '1' }));
  const visits = [];
  while (visits.length < rounds * VISITS_A_ROUND) visits.push(await timeFirstVisit(shop));
  const visit = summarise(visits);

  const moves = await timeMoves(shop, await seedOrders(shop), rounds, lifetime);
  const [alone, watched] = [summarise(moves.alone), summarise(moves.watched)];
  console.log(`\nPhone orders, in ms, with ${PRODUCTS} products and ${ORDERS} orders`);
  console.table({
    'A first visit on slow 4G': visit,
    'A move, with no status page open': alone,
    'A move, with all of them open': watched,
    'The same, to its customer': summarise(moves.phone),
  });

  const misses = [];
  if (visit.max > MAX_FIRST_VISIT_MS)
    misses.push(`A phone's menu takes ${visit.max} ms, and may take ${MAX_FIRST_VISIT_MS}.`);
  for (const rank of ['p50', 'p95'] as const) {
    const [slower, most] = [watched[rank] - alone[rank], MAX_SLOWER_MS[rank]];
    if (slower > most)
      misses.push(`At ${rank}, status pages slow the counter by ${slower} ms, and may by ${most}.`);
  }
  return misses;
};
