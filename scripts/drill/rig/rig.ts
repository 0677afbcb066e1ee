import { startBalancer, type Balancer } from './balancer.ts';
import { startReplicaSet, type ReplicaSet } from './replica-set.ts';
import { startServer, type Server } from './server.ts';
import type { Site } from './site.ts';

export interface Rig {
  database: ReplicaSet;
  servers: [Server, Server];
  balancer: Balancer;
}

export async function startRig(site: Site, isStock: boolean): Promise<Rig> {
  const database = await startReplicaSet(site, isStock);
  // At the same instant, so that they race to prepare the empty database.
  const servers = await Promise.all([
    startServer(site, 'server-a', database.uri),
    startServer(site, 'server-b', database.uri),
  ]);
  return { database, servers, balancer: await startBalancer(servers, site.lifetime) };
}
