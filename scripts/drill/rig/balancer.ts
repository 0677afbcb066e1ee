import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import type { Server } from './server.ts';

const CHECK_MS = 2000;

export interface Balancer {
  url: string;
  /** Cuts every other connection, as a fault in a shop's network would. */
  dropHalf: () => void;
}

/**
 * The least that a balancer can be: servers take connections in turn, with no stickiness and no
 * second try. A dead one gets its share until its next health check.
 */
export async function startBalancer(servers: Server[], lifetime: Lifetime): Promise<Balancer> {
  const clients = new Set<Socket>();
  const unhealthy = new Set<Server>();
  let turn = 0;

  async function check(server: Server): Promise<void> {
    if (await server.isHealthy()) unhealthy.delete(server);
    else unhealthy.add(server);
  }

  const listener = createServer({ noDelay: true }, (client) => {
    const healthy = servers.filter((server) => !unhealthy.has(server));
    // With none healthy all are tried, so that the servers' own refusals reach the clients.
    const choices = healthy.length > 0 ? healthy : servers;
    const port = Number(choices[turn++ % choices.length]?.port);
    const upstream = connect({ port, host: '127.0.0.1', noDelay: true });
    clients.add(client);
    pipeline(client, upstream, client, () => clients.delete(client));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const checking = setInterval(() => servers.forEach((server) => void check(server)), CHECK_MS);

  lifetime.onEnd(async () => {
    clearInterval(checking);
    listener.close();
  });
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    dropHalf: () => [...clients].forEach((client, index) => index % 2 === 0 && client.destroy()),
  };
}
