// The longest that the server answers nobody, given the worst price lists and catalogues that fit.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { withLifetime, type Lifetime } from '#server/platform/runtime/lifetime.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { MAX_PRODUCTS } from '#shared/catalogue/limits.ts';
import { MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS } from '#shared/catalogue/price-list/limits.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import { MAX_SHOPS } from '#shared/screens/limits.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { startBuilt } from '../tasks/start-built.ts';
import { openDatabase } from './own-database.ts';
import { importList, signUp } from './owner.ts';
import type { Setting } from './part.ts';

const MAX_STALL_MS = 100;
/** The history is written after the reply. */
const AFTERMATH_MS = 500;
/** On every product, which is about as many as a catalogue has room for. */
const OWN_PRICES = 54;
const ROOM = MAX_FILE_BYTES - 1000;

const list = (headings: string, count: number, row: (number: number) => string): string =>
  [headings, ...Array.from({ length: count }, (_, number) => row(number))].join('\n');
const marks = (count: number): string => '\u0301\u0323'.repeat(count / 2);
const everyProduct = (price: number): string =>
  list(
    'Name,Group,Price,Allergens',
    MAX_PRODUCTS,
    (n) => `Cut ${n},Group ${n % 100},${price},"${list('Milk', 19, (m) => `Allergen ${m}`)}"`,
  );

const LISTS: Record<string, string> = {
  'Most products': everyProduct(4),
  'Long cells': list('Name,Price,Description', 650, (n) => `Cut ${n},4,${'x'.repeat(3120)}`),
  'Long names': list(
    'Name,Group,Price',
    1000,
    (n) => `${n}${'x'.repeat(950)},${'y'.repeat(950)},4`,
  ),
  'Many accents': list(
    'Name,Price,Description',
    330,
    (n) => `Cut ${n},4,${`a${marks(14)}`.repeat(200)}`,
  ),
  'One letter’s accents': `Name,Price\na${marks(ROOM / 2)},4`,
  'Most columns': list(
    `Name,Price${',Note'.repeat(MAX_COLUMNS - 2)}`,
    MAX_PRODUCTS,
    (n) => `Cut ${n},4${',a note é'.repeat(MAX_COLUMNS - 2)}`,
  ),
  'One wide row': `Name,Price\nCut,4${','.repeat(ROOM)}`,
  'Most rows, uneven': list('Name,Price', MAX_ROWS - 1, (n) => (n % 5 ? '' : `Cut ${n},4`)),
  'Long headings':
    list('', 25, () =>
      list('', MAX_COLUMNS, (n) => `Price €${n} ${'a '.repeat(24)}`).replaceAll('\n', ','),
    ) + '\nName,Price\nCut,4',
  'One name, many signs': list(
    'Name,Group,Price',
    MAX_PRODUCTS,
    (n) => `Cut,G${n},${String.fromCodePoint(0x4e00 + n)}4`,
  ),
  'Most sizes and sales': list(
    'Name,Variation,Price,Sale price',
    MAX_ROWS - 1,
    (n) => `Cut ${Math.floor(n / 5)},Size ${n % 5},${4 + (n % 5)},${3 + (n % 5)}`,
  ),
  'Most choices': list('Name,Price,Choices', 300, (n) => {
    const choices = list('First', 49, (m) => `Choice ${m} +1`).replaceAll('\n', ';');
    return `Cut ${n},4,"${list('', 10, (set) => `Set ${set} [0-${1 + (n % 5)}]: ${choices}`)}"`;
  }),
  'Most questions': list('Name,Price,Unit', MAX_PRODUCTS, (n) => `Cut ${n},4,tray of ${n}`),
};

async function measureRound(
  folder: string,
  only: string,
  lifetime: Lifetime,
): Promise<Map<string, number>> {
  await mkdir(folder);
  const { db, uri } = await openDatabase(join(folder, 'database'), lifetime);
  await writeFile(join(folder, '.env'), `METRICS_PORT=0\nMONGODB_URI="${uri}"\n`);
  const { printed } = await startBuilt(folder, lifetime);

  /** Since the last reading. */
  async function longestStall(): Promise<number> {
    const metrics = await (await fetch(printed('Metrics'))).text();
    return Math.round(1000 * Number(/^nodejs_eventloop_lag_max_seconds (.+)/m.exec(metrics)?.[1]));
  }
  const stalls = new Map<string, number>();
  async function measure(name: string, task: () => Promise<unknown>): Promise<void> {
    if (!name.toLowerCase().includes(only.toLowerCase())) return;
    await longestStall();
    await task();
    await sleep(AFTERMATH_MS);
    stalls.set(name, await longestStall());
  }

  const owner = await signUp(printed('Open'), 'Bench');
  const importAndExport = (content: string): Promise<unknown> =>
    importList(owner, content).then(() => owner.download('/api/products.csv'));
  /** For what would take minutes through the API. */
  async function editStored($set: object): Promise<void> {
    await db.collection('catalogues').updateOne({}, { $set });
    const next = { $add: ['$revision', 1] };
    const raise = { $set: { revision: next, catalogueRevision: next } };
    await db.collection('catalogue_revisions').updateOne({}, [raise]);
  }

  for (const [name, content] of Object.entries(LISTS)) {
    await measure(name, () => importAndExport(content));
    await editStored({ products: [], groupIds: [], optionSets: [], offers: [] });
  }
  const allergens = Array.from({ length: 120 }, () => 'x'.repeat(480));
  await measure('Long text in JSON', () =>
    owner.call('POST', '/api/products', { allergens }).catch(() => 'refused'),
  );

  for (let count = 2; count <= MAX_SHOPS; count += 1) {
    await owner.call('POST', '/api/shops', { name: `Shop ${count}` });
  }
  const plain = (price: number): string =>
    list('Name,Price,Sold out', MAX_PRODUCTS, (n) => `Cut ${n},${price},${price > 4}`);
  await importList(owner, plain(4));
  const [product] = await owner.call<Product[]>('GET', '/api/products');
  const shops = (await owner.call<Shop[]>('GET', '/api/shops')).slice(-OWN_PRICES);
  const overrides = shops
    .map(({ id }) => id)
    .sort()
    .map((shopId) => ({ shopId, priceCents: 1 }));
  await editStored({ 'products.$[].overrides': overrides });
  // An open catalogue page is sent each revision.
  const page = io(printed('Open') + EDITOR_NAMESPACE, {
    transports: ['websocket'],
    auth: { patches: true },
    extraHeaders: { cookie: owner.cookie },
  });
  lifetime.onEnd(async () => page.close());
  function openPage(): Promise<unknown> {
    void page.emitWithAck('follow-catalogue', {});
    return new Promise((resolve) => page.once('catalogue-changed', resolve));
  }
  await measure('Most shops: opening the page', openPage);
  if (!stalls.has('Most shops: opening the page')) await openPage();
  await measure('Most shops: a list', () => importAndExport(plain(5)));
  await measure('Most shops: one price', () =>
    owner.call('PATCH', `/api/products/${product?.id}`, { priceCents: 1 }),
  );
  await measure('Most shops: every menu', () =>
    Promise.all(shops.map(({ id }) => owner.download(`/api/shops/${id}/menu`))),
  );
  const currency = { code: 'EUR', locale: 'en-IE' };
  await measure('Most shops: the currency', () =>
    owner.call('PATCH', '/api/catalogue', { currency }),
  );
  // Every shop's own price changes too.
  const yen = { currency: { code: 'JPY', locale: 'ja' }, roundPrices: true };
  await measure('Most shops: no decimals', () => owner.call('PATCH', '/api/catalogue', yen));
  await measure('Most shops: the catalogue', () => owner.download('/api/catalogue'));
  return stalls;
}

export async function measureStalls({ folder, rounds, only = '' }: Setting): Promise<string[]> {
  const table: Record<string, { least: number; most: number }> = {};
  for (let round = 1; round <= rounds; round += 1) {
    const stalls = await withLifetime((lifetime) =>
      measureRound(join(folder, `${round}`), only, lifetime),
    );
    for (const [name, ms] of stalls) {
      const { least = ms, most = ms } = table[name] ?? {};
      table[name] = { least: Math.min(least, ms), most: Math.max(most, ms) };
    }
  }
  if (Object.keys(table).length === 0) throw new StartupError(`No case’s name holds "${only}".`);
  console.log('\nThe longest stall of the event loop in a round, in ms');
  console.table(table);
  return Object.entries(table).flatMap(([name, { most }]) =>
    most <= MAX_STALL_MS
      ? []
      : `"${name}" stalls the server for ${most} ms, and may for ${MAX_STALL_MS}.`,
  );
}
