import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { eventually } from '#server/testing/eventually.ts';
import { startProduct } from '#server/testing/product.ts';
import { addScreen } from '#server/testing/screens.ts';
import { addProduct } from '#server/testing/shop.ts';
import { connectDisplay } from '#server/testing/sockets.ts';

const WRITERS = 4;
let product;

beforeEach(async () => {
  product = await startProduct({ MAX_FEED_ITEMS: 200 });
});
afterEach(() => product.dispose());

const mongodPid = async () =>
  Number(await readFile(join(product.dataDir, 'mongodb/mongod.lock'), 'utf8'));
const health = async () => (await fetch(`${product.url}/healthz`)).status;

/** Adds things from several writers, and kills in mid-flow. Returns the titles that got a 201. */
async function editUntilKilled(owner, kill) {
  const acknowledged = [];
  let killed;
  async function write(writer) {
    for (let n = 0; !killed; n += 1) {
      const title = `${writer}-${n}`;
      await Promise.all(
        [
          owner.addAnnouncement({ title }).then(() => acknowledged.push(title)),
          addProduct(owner, { name: title }),
          addScreen(owner, { name: title }),
        ].map((adding) =>
          adding.catch((error) => {
            if (!killed) throw error;
          }),
        ),
      );
      if (acknowledged.length >= 40) killed ??= kill();
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, (_, writer) => write(writer)));
  await Promise.resolve(killed);
  return acknowledged;
}

/** What the whole history says was added, by code. */
async function notedAdditions(owner) {
  const noted = { 'item-added': [], 'product-added': [], 'screen-added': [] };
  for (let query = ''; query !== undefined;) {
    const { entries, next } = await owner.ok('GET', `/api/history${query}`);
    for (const { code, params } of entries.flatMap(({ changes }) => changes))
      noted[code].push(params.title ?? params.product ?? params.screen);
    query = next ? `?before=${next}` : undefined;
  }
  return Object.values(noted).map((names) => names.map(String).toSorted());
}

const KILLS = {
  async 'the server'() {
    await product.stop('SIGKILL');
    await product.start();
  },
  async mongod(pid) {
    process.kill(pid, 'SIGKILL');
  },
  async 'the server and mongod'(pid) {
    process.kill(pid, 'SIGKILL');
    await product.stop('SIGKILL');
    await product.start();
  },
};

test.each(Object.keys(KILLS))(
  'no acknowledged edit is lost, and the history matches exactly, when %s is killed',
  async (victim) => {
    const owner = await signUp(product.url);
    const display = await connectDisplay(product.url, owner.key);
    const pid = await mongodPid();

    const acknowledged = await editUntilKilled(owner, () => KILLS[victim](pid));

    const titles = await eventually(owner.titles, 60_000);
    expect(titles).toEqual(expect.arrayContaining(acknowledged));
    expect(new Set(titles).size).toBe(titles.length);
    expect(await mongodPid()).not.toBe(pid);
    const { products } = await owner.ok('GET', '/api/catalogue');
    const screens = await owner.ok('GET', '/api/screens');
    const names = [products, screens].map((all) => all.map(({ name }) => name).toSorted());
    expect(await notedAdditions(owner)).toEqual([titles.toSorted(), ...names]);

    await owner.addAnnouncement({ title: 'After' });
    await eventually(() => expect(display.titles()).toEqual([...titles, 'After']));
  },
  120_000,
);

test('the health check fails while the database does not answer', async () => {
  const pid = await mongodPid();
  expect(await health()).toBe(200);

  process.kill(pid, 'SIGSTOP');
  // More at once than there are open connections, so that some have to open one.
  const checks = Promise.all(Array.from({ length: 20 }, health));
  const whileAway = await checks.finally(() => process.kill(pid, 'SIGCONT'));
  expect(whileAway).toEqual(Array(20).fill(503));
  await eventually(async () => expect(await health()).toBe(200));
});
