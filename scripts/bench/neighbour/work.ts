// All that the busy business does. Each kind of work goes on side by side with the others.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { PRICE_LIST_RATE } from '#server/selling/catalogue/price-list-routes.ts';
import { UPLOAD_RATE } from '#server/signage/media/limits.ts';
import { MAX_ORDER_LINES, MAX_PRODUCTS } from '#shared/catalogue/limits.ts';
import type { Feed } from '#shared/feed/feed.ts';
import { dateOf } from '#shared/schedule/calendar-words.ts';
import { importList, ownerAt } from '../owner.ts';
import { makePhoto } from '../photo.ts';
import { priceList, type Seeded } from './seed.ts';

/** The last record of a zip file begins with this, and is this long. */
const ZIP_END = { mark: 'PK\x05\x06', bytes: 22 };

const PAUSE_AFTER_FAILURE_MS = 250;

export interface Job {
  /** It throws unless it has succeeded. */
  run: (turn: number) => Promise<unknown>;
  /** The least time from one start to the next, where there is a rate. */
  everyMs?: number;
}

const paceOf = ({ attempts, perSeconds }: typeof UPLOAD_RATE): number =>
  (1000 * perSeconds) / attempts;

function check(isTrue: boolean, problem: string): void {
  if (!isTrue) throw new Error(problem);
}

export async function prepareJobs(url: string, seeded: Seeded): Promise<Record<string, Job>> {
  const { cookie, feedIds, shopIds, productIds, kioskTokens } = seeded;
  const owner = ownerAt(url, 'Bench', cookie);
  const { call, download } = owner;
  const photo = await makePhoto({ width: 2000, height: 1333 });
  const today = dateOf(Date.now());
  const reads = [
    '/api/sales?period=month',
    `/api/plays?from=${today}&to=${today}`,
    '/api/orders?limit=500',
    '/api/history',
    '/api/staff',
    '/api/media',
    '/api/layouts',
  ];

  async function retitling(feedId: string): Promise<Job> {
    const { items } = await call<Feed>('GET', `/api/feeds/${feedId}`);
    const path = `/api/feeds/${feedId}/items/${items[0]?.id}`;
    return { run: (turn) => call('PATCH', path, { content: { title: `Edit ${turn}` } }) };
  }

  async function order(turn: number): Promise<void> {
    // The first product is being sold out, and the last ones are already.
    const lines = productIds
      .slice(1, 1 + MAX_ORDER_LINES)
      .map((productId) => ({ productId, quantity: 1 }));
    const authorization = `Bearer ${kioskTokens[turn % kioskTokens.length]}`;
    const response = await fetch(`${url}/api/orders`, {
      method: 'POST',
      body: JSON.stringify({ lines }),
      headers: { authorization, 'content-type': 'application/json' },
    });
    const reply = await response.text();
    check(response.ok, `Ordering: ${reply}`);
  }

  function upload(turn: number): Promise<unknown> {
    const form = new FormData();
    // A second copy under the same name would be recognised, and not prepared again.
    form.set('file', new Blob([photo]), `upload-${Date.now()}-${turn}.jpg`);
    return call('POST', '/api/media', form);
  }

  async function downloadBusiness(): Promise<void> {
    const response = await fetch(`${url}/api/business/download.zip`, { headers: { cookie } });
    let tail = Buffer.alloc(0);
    for await (const piece of response.body ?? [])
      tail = Buffer.concat([tail, piece]).subarray(-ZIP_END.bytes);
    check(tail.toString('latin1').startsWith(ZIP_END.mark), 'The download is not whole.');
  }

  return {
    'Edits to the most included feed': await retitling(feedIds.news),
    'Edits to the largest feed': await retitling(feedIds.largest),
    'Price edits': {
      run: (turn) => call('PATCH', `/api/products/${productIds[0]}`, { priceCents: 500 + turn }),
    },
    'Sold-out taps': {
      run(turn) {
        const path = `/api/shops/${shopIds[Math.floor(turn / 2) % shopIds.length]}/products`;
        return call('POST', `${path}/${productIds[0]}/sold-out`, { soldOut: turn % 2 === 0 });
      },
    },
    // It sends its list twice. The list leaves out the product whose price is being edited.
    Imports: {
      run: (turn) => importList(owner, priceList(5 + turn, 1)),
      everyMs: 2 * paceOf(PRICE_LIST_RATE),
    },
    Exports: {
      async run() {
        const rows = (await download('/api/products.csv')).split('\n');
        check(rows.length > MAX_PRODUCTS, 'The export lacks products.');
      },
    },
    'Reports and lists': { run: (turn) => download(String(reads[turn % reads.length])) },
    Orders: { run: order },
    Uploads: { run: upload, everyMs: paceOf(UPLOAD_RATE) },
    Downloads: { run: downloadBusiness },
  };
}

export interface Done {
  done: number;
  failed: number;
  /** The run that was still under way when the time was up. */
  unfinished: number;
  slowestMs: number;
  firstFailure?: string;
}

/** Runs a job again and again until `signal` aborts. Its last run may take until `timeIsUp`. */
export async function repeat(
  { run, everyMs = 0 }: Job,
  signal: AbortSignal,
  timeIsUp: Promise<unknown>,
): Promise<Done> {
  const total: Done = { done: 0, failed: 0, unfinished: 0, slowestMs: 0 };
  while (!signal.aborted) {
    const start = performance.now();
    const outcome = await Promise.race([
      timeIsUp.then(() => 'unfinished' as const),
      run(total.done + total.failed).then(
        () => 'done' as const,
        (error: unknown) => {
          total.firstFailure ??= messageOf(error);
          return 'failed' as const;
        },
      ),
    ]);
    const ms = performance.now() - start;
    total[outcome] += 1;
    total.slowestMs = Math.max(total.slowestMs, Math.round(ms));
    const restMs = Math.max(everyMs - ms, outcome === 'failed' ? PAUSE_AFTER_FAILURE_MS : 0);
    if (restMs > 0) await sleep(restMs, undefined, { signal }).catch(() => undefined);
  }
  return total;
}
