import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { startBuilt } from '../../tasks/start-built.ts';
import { ownerAt } from '../owner.ts';
import type { Address } from './crowd.ts';
import type { Seeded } from './seed.ts';
import type { Orders } from './yardsticks/serve.ts';

/** A server that has just started. */
export interface Contender extends Address {
  pid: number;
  edit: (seeded: Seeded, title: string) => Promise<unknown>;
}

export async function startVitrine(
  folder: string,
  lifetime: Lifetime,
): Promise<Contender & { databasePid: number }> {
  const { pid, printed } = await startBuilt(folder, lifetime);
  const url = printed('Open');
  return {
    pid,
    databasePid: Number(await readFile(join(folder, 'data/mongodb/mongod.lock'), 'utf8')),
    url,
    speaks: 'socket.io',
    edit: ({ businesses: [{ name }], cookie, itemPath }, title) =>
      ownerAt(url, name, cookie).call('PATCH', itemPath, { content: { title } }),
  };
}

export async function startYardstick(
  speaks: Address['speaks'],
  orders: Orders,
  lifetime: Lifetime,
): Promise<Contender> {
  const child = fork(new URL(`yardsticks/${speaks.replace('.', '-')}.ts`, import.meta.url));
  const exited = once(child, 'exit');
  lifetime.onEnd(() => {
    child.kill();
    return exited;
  });
  child.send(orders);
  const [port] = (await once(child, 'message')) as [number];

  const url = `http://127.0.0.1:${port}`;
  return {
    pid: Number(child.pid),
    url,
    speaks,
    edit: ({ businesses: [{ name }] }, title) =>
      fetch(url, { method: 'POST', body: JSON.stringify({ business: name, title }) }),
  };
}
