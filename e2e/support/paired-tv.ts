import { addScreen, screenOf } from '#server/testing/screens.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { onAir } from './player.ts';
import { expect } from './test.ts';

const HOUR_MS = 3_600_000;

export const pairingCode = (page) => page.getByRole('status', { name: 'Pairing code' });

/** A paired screen has no countdown to wait for. */
export const expectShowing = (page, item) =>
  expect(onAir(page)).toHaveAttribute('data-on-air', item.id);

/** Makes the page a new screen, by its secret link. */
export async function openLink(page, owner, settings = {}) {
  const { id, token } = await addScreen(owner, settings);
  await page.goto(`/screen#${token}`);
  const path = `/api/screens/${id}`;
  return {
    id,
    token,
    change: (changes) => owner.ok('PATCH', path, changes),
    command: (kind) => owner.ok('POST', `${path}/actions`, { kind }),
    remove: () => owner.ok('DELETE', path),
    expectReport: (fields) =>
      expect.poll(async () => (await screenOf(owner, id)).report).toMatchObject(fields),
  };
}

/** Open every day, in UTC, from two hours ahead until three. */
export function openingSoon() {
  const [opens, closes] = [2, 3].map((hours) =>
    new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 16),
  );
  const openingHours = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({ weekday, opens, closes }));
  return { timeZone: 'UTC', openingHours };
}

export async function playsLogged(owner) {
  const day = (daysAhead) => new Date(Date.now() + daysAhead * DAY_MS).toISOString().slice(0, 10);
  return (await owner.ok('GET', `/api/plays?from=${day(-1)}&to=${day(1)}`)).totals.plays;
}

/** As on a player whose storage is turned off. */
export function forbidStorage(page) {
  return page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
}

/** How many records the page has in IndexedDB, and the names of its notes about a screen. */
export function whatIsStored(page) {
  return page.evaluate(async () => {
    const done = (request): Promise<never> =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    let records = 0;
    for (const { name } of await indexedDB.databases()) {
      const database: IDBDatabase = await done(indexedDB.open(name));
      const [store] = database.objectStoreNames;
      records += await done(database.transaction(store).objectStore(store).count());
      database.close();
    }
    return { records, notes: Object.keys(localStorage).filter((key) => key.includes('screen')) };
  });
}
