import { setTimeout as sleep } from 'node:timers/promises';
import type { Rig } from './rig/rig.ts';
import type { Server } from './rig/server.ts';

type Repair = () => Promise<unknown>;

export interface Fault {
  name: string;
  /** Resolves as soon as service is possible again: a server is up and a member takes writes. */
  strike: () => Promise<Repair>;
}

export function killServer({ servers: [server] }: Rig): Fault {
  return {
    name: 'kill -9 server A',
    async strike() {
      await server.end('SIGKILL');
      return server.start;
    },
  };
}

export function killPrimary({ database }: Rig): Fault {
  return {
    name: 'kill -9 the primary',
    async strike() {
      const victim = await database.primary();
      await victim.end('SIGKILL');
      await database.primary();
      return victim.start;
    },
  };
}

export function freezePrimary({ database }: Rig): Fault {
  return {
    name: 'freeze the primary',
    async strike() {
      const victim = await database.primary();
      victim.freeze();
      await database.primary({ otherThan: victim });
      return () => victim.end('SIGKILL').then(victim.start);
    },
  };
}

export function takeDatabaseAway({ database, balancer }: Rig, outageMs: number): Fault {
  return {
    name: `no database for ${outageMs / 1000} s`,
    async strike() {
      await Promise.all(database.members.map((member) => member.end('SIGKILL')));
      // Displays that stay connected have it easy. These are refused for the whole outage.
      balancer.dropHalf();
      await sleep(outageMs);
      const starting = Promise.all(database.members.map((member) => member.start()));
      await Promise.race([database.primary(), starting.then(() => database.primary())]);
      return () => starting;
    },
  };
}

/** B goes first, since the displays have gathered there while A was dead. */
export function restartServers({ servers: [a, b] }: Rig): Fault[] {
  const restart = (name: string, server: Server): Fault => ({
    name,
    async strike() {
      // Its displays are served until it lets go of them, so the wait for them begins after that.
      await server.end('SIGTERM');
      return server.start;
    },
  });
  return [restart('restart server B', b), restart('restart server A', a)];
}
