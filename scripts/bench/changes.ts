// What one small change costs a chain, in bytes to each device and in the server's CPU time.
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { withLifetime, type Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { EDITOR_NAMESPACE } from '#shared/protocol/events.ts';
import type { ScreenLink } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { startBuilt } from '../tasks/start-built.ts';
import { addAnnouncements } from './displays/seed.ts';
import { importList, signUp, type Owner } from './owner.ts';
import type { Setting } from './part.ts';

const MAX_BYTES = 2000;
const MAX_CPU_RATIO = 2;
const TAPS = 60;
const EDITS = 10;
/** Far longer than a change takes to spread, so that no two share their work. */
const TAP_PAUSE_MS = 100;
const EDIT_PAUSE_MS = 1000;

const SMALL = { products: 200, shops: 5 };
const MIDDLE = { products: 2000, shops: 50 };
const LARGE = { products: 2000, shops: 500 };
type Size = typeof SMALL;

interface Device {
  shopId?: string;
  /** Since it was last set to 0. */
  bytes: number;
  follow: (topic: string) => Promise<unknown>;
}

async function connect(url: string, options: object, lifetime: Lifetime): Promise<Device> {
  const socket = io(url, { transports: ['websocket'], forceNew: true, ...options });
  lifetime.onEnd(async () => socket.close());
  const next = (event: string): Promise<unknown> =>
    once(socket as never, event, { signal: AbortSignal.timeout(30_000) });
  const device: Device = {
    bytes: 0,
    follow: (topic) =>
      Promise.all([next(`${topic}-changed`), socket.emitWithAck(`follow-${topic}`, {})]),
  };
  await next('connect');
  socket.io.engine.on('data', (data) => (device.bytes += Buffer.byteLength(String(data))));
  return device;
}

/** Returns the addresses of a product, and of an advert for it that plays beside a full board. */
async function fill(owner: Owner, size: Size): Promise<{ product: string; advert: string }> {
  for (let count = 2; count <= size.shops; count += 1) {
    await owner.call('POST', '/api/shops', { name: `Shop ${count}` });
  }
  const row = (_: unknown, number: number): string =>
    `Butcher’s cut ${number},Group ${number % 20},4.50,Hung for four weeks and cut to order.`;
  const rows = Array.from({ length: size.products }, row);
  await importList(owner, ['Name,Group,Price,Description', ...rows].join('\n'));
  const productId = (await owner.call<Product[]>('GET', '/api/products')).at(-1)?.id;

  const advert = await addAnnouncements(owner, 8);
  await owner.call('PATCH', advert, { content: { productId } });
  const [feed] = await owner.call<Feed[]>('GET', '/api/feeds');
  await owner.call('POST', `/api/feeds/${feed?.id}/items`, {
    content: { type: 'menu', title: 'Today' },
  });
  return { product: `products/${productId}`, advert };
}

interface Figures {
  'tap: CPU, ms': number;
  'tap: bytes, its shop': number;
  'tap: bytes, elsewhere': number;
  'tap: bytes, owner': number;
  'price: CPU, ms': number;
  'price: bytes': number;
  'devices that a change missed': number;
  'retitle: CPU, ms': number;
  'retitle with no menus followed': number;
}

async function measureSize(folder: string, size: Size, lifetime: Lifetime): Promise<Figures> {
  await mkdir(folder);
  await writeFile(join(folder, '.env'), 'METRICS_PORT=0\n');
  const { printed } = await startBuilt(folder, lifetime);
  const url = printed('Open');
  const owner = await signUp(url, 'Bench');
  const { product, advert } = await fill(owner, size);

  const shops = await owner.call<Shop[]>('GET', '/api/shops');
  // A display that is opened by the business's name stands for the first shop.
  const tapped = shops[0]?.id;
  const display = await connect(url, { auth: { business: 'Bench', patches: true } }, lifetime);
  const devices: Device[] = [Object.assign(display, { shopId: tapped })];
  for (const { id: shopId } of shops) {
    for (const role of ['kiosk', 'display']) {
      const { token } = await owner.call<ScreenLink>('POST', '/api/screens', {
        name: role,
        role,
        shopId,
      });
      const device = await connect(url, { auth: { screenToken: token, patches: true } }, lifetime);
      devices.push(Object.assign(device, { shopId }));
    }
  }
  const asOwner = { auth: { patches: true }, extraHeaders: { cookie: owner.cookie } };
  const page = await connect(url + EDITOR_NAMESPACE, asOwner, lifetime);
  await page.follow('catalogue');

  async function cpuMs(): Promise<number> {
    const metrics = await (await fetch(printed('Metrics'))).text();
    return 1000 * Number(/^process_cpu_seconds_total (.+)/m.exec(metrics)?.[1]);
  }
  /** The mean CPU time of a change, and the most that any one sent to each device. */
  async function measure(
    [count, pauseMs]: [number, number],
    change: (isOdd: boolean) => Promise<unknown>,
  ): Promise<{ ms: number; bytesTo: (some: Device[]) => number }> {
    const most = new Map<Device, number>();
    let start = 0;
    // The first half only warms the server up.
    for (let run = -count; run < count; run += 1) {
      if (run === 0) start = await cpuMs();
      for (const device of [...devices, page]) device.bytes = 0;
      await change(run % 2 !== 0);
      await sleep(pauseMs);
      if (run < 0) continue;
      for (const it of [...devices, page]) most.set(it, Math.max(most.get(it) ?? 0, it.bytes));
    }
    const ms = Math.round((10 * ((await cpuMs()) - start)) / count) / 10;
    return { ms, bytesTo: (some) => Math.max(...some.map((device) => most.get(device) ?? 0)) };
  }
  const retitle = (isOdd: boolean): Promise<unknown> =>
    owner.call('PATCH', advert, { content: { title: isOdd ? 'Ribeye' : 'Steak' } });

  const plainRetitle = await measure([EDITS, EDIT_PAUSE_MS], retitle);
  for (const device of devices) await device.follow('menu');
  const menuRetitle = await measure([EDITS, EDIT_PAUSE_MS], retitle);
  const tap = await measure([TAPS, TAP_PAUSE_MS], (isOdd) =>
    owner.call('POST', `/api/shops/${tapped}/${product}/sold-out`, { soldOut: !isOdd }),
  );
  const price = await measure([EDITS / 2, EDIT_PAUSE_MS], (isOdd) =>
    owner.call('PATCH', `/api/${product}`, { priceCents: isOdd ? 500 : 600 }),
  );

  const inShop = devices.filter(({ shopId }) => shopId === tapped);
  return {
    'tap: CPU, ms': tap.ms,
    'tap: bytes, its shop': tap.bytesTo(inShop),
    'tap: bytes, elsewhere': tap.bytesTo(devices.filter(({ shopId }) => shopId !== tapped)),
    'tap: bytes, owner': tap.bytesTo([page]),
    'price: CPU, ms': price.ms,
    'price: bytes': price.bytesTo([...devices, page]),
    'devices that a change missed': [
      ...[...inShop, page].filter((device) => tap.bytesTo([device]) === 0),
      ...[...devices, page].filter((device) => price.bytesTo([device]) === 0),
    ].length,
    'retitle: CPU, ms': menuRetitle.ms,
    'retitle with no menus followed': plainRetitle.ms,
  };
}

export async function measureChanges({ folder }: Setting): Promise<string[]> {
  const measured = (size: Size): Promise<Figures> =>
    withLifetime((lifetime) => measureSize(join(folder, `${size.shops}`), size, lifetime));
  const [small, middle, large] = [
    await measured(SMALL),
    await measured(MIDDLE),
    await measured(LARGE),
  ];

  console.log('\nOne change, by products × shops, with a kiosk and a board in each shop');
  const names = Object.keys(small) as (keyof Figures)[];
  const rows = names.map((name) => [
    name,
    { '200 × 5': small[name], '2,000 × 50': middle[name], '2,000 × 500': large[name] },
  ]);
  console.table(Object.fromEntries(rows));

  const isUnder = (limit: number, name: keyof Figures): boolean =>
    [small, middle, large].every((figures) => figures[name] < limit);
  const limits = {
    'A change must reach every device that it concerns.': isUnder(
      1,
      'devices that a change missed',
    ),
    [`A tap must send a device under ${MAX_BYTES} bytes.`]:
      isUnder(MAX_BYTES, 'tap: bytes, its shop') && isUnder(MAX_BYTES, 'tap: bytes, owner'),
    [`A price must send a device under ${MAX_BYTES} bytes.`]: isUnder(MAX_BYTES, 'price: bytes'),
    'A tap must send nothing to other shops.': isUnder(1, 'tap: bytes, elsewhere'),
    [`A tap may cost the largest chain ${MAX_CPU_RATIO} times what it costs the smallest.`]:
      large['tap: CPU, ms'] <= MAX_CPU_RATIO * small['tap: CPU, ms'],
    [`A retitle may cost ${MAX_CPU_RATIO} times what it does with no menus followed.`]:
      large['retitle: CPU, ms'] <= MAX_CPU_RATIO * large['retitle with no menus followed'],
  };
  return Object.entries(limits).flatMap(([limit, isMet]) => (isMet ? [] : limit));
}
