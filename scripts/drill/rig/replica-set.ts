import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient, type Document } from 'mongodb';
import { findMongod } from '#server/platform/db/embedded/find-mongod.ts';
import { MEMBER_PARAMETERS, SET_SETTINGS } from '#server/platform/db/failover-settings.ts';
import { StartupError } from '#server/platform/runtime/startup-error.ts';
import { createProgram, type Program } from './program.ts';
import { lastingPort, type Site } from './site.ts';

const SET_NAME = 'drill';
const ANSWER_MS = 500;
const ELECTION_LIMIT_MS = 90_000;

export interface Member extends Program {
  host: string;
}

export interface ReplicaSet {
  uri: string;
  members: Member[];
  /** Waits for a member that takes writes. It asks the members, and not the servers. */
  primary: (options?: { otherThan: Member }) => Promise<Member>;
  /** Waits for a primary and two secondaries. */
  whole: () => Promise<void>;
}

async function command(host: string, body: Document, limitMs = ANSWER_MS): Promise<Document> {
  const client = new MongoClient(`mongodb://${host}`, {
    directConnection: true,
    serverSelectionTimeoutMS: limitMs,
    connectTimeoutMS: limitMs,
    socketTimeoutMS: limitMs,
  });
  return client
    .db('admin')
    .command(body)
    .finally(() => client.close());
}

async function untilFound(members: Member[], role: (hello: Document) => unknown): Promise<Member> {
  const deadline = performance.now() + ELECTION_LIMIT_MS;
  while (performance.now() < deadline) {
    const asked = members.map(async (member) => {
      if (role(await command(member.host, { hello: 1 }))) return member;
      throw new Error('Not this one.');
    });
    const found = await Promise.any(asked).catch(() => undefined);
    if (found) return found;
    await sleep(100);
  }
  throw new StartupError('The replica set did not recover.');
}

/** Three members on loopback, set up as operators are told to unless they are to be stock. */
export async function startReplicaSet(site: Site, isStock: boolean): Promise<ReplicaSet> {
  const parameters = Object.entries(isStock ? {} : MEMBER_PARAMETERS);
  const binary = await findMongod(process.env.MONGOD_PATH || undefined);

  async function startMember(name: string): Promise<Member> {
    const [port, cwd] = [await lastingPort(), join(site.folder, name)];
    const host = `127.0.0.1:${port}`;
    await mkdir(cwd);
    const args = [`--replSet=${SET_NAME}`, `--port=${port}`, `--dbpath=${cwd}`];
    args.push('--bind_ip=127.0.0.1', '--nounixsocket', '--wiredTigerCacheSizeGB=0.25');
    args.push(...parameters.map((parameter) => `--setParameter=${parameter.join('=')}`));
    const isReady = (): Promise<boolean> => command(host, { hello: 1 }).then(() => true);
    const spec = { name, command: binary, args, cwd, isReady, complain: site.complain };
    const program = createProgram(spec, site.lifetime);
    await program.start();
    return { ...program, host };
  }

  const members = await Promise.all(['mongod-1', 'mongod-2', 'mongod-3'].map(startMember));
  const hosts = members.map(({ host }) => host);
  const replSetInitiate = {
    _id: SET_NAME,
    members: hosts.map((host, _id) => ({ _id, host })),
    settings: isStock ? {} : SET_SETTINGS,
  };
  await command(String(hosts[0]), { replSetInitiate }, ELECTION_LIMIT_MS);

  const primary: ReplicaSet['primary'] = (options) =>
    untilFound(
      members.filter((member) => member !== options?.otherThan),
      (hello) => hello.isWritablePrimary,
    );

  async function whole(): Promise<void> {
    for (const member of members) {
      await untilFound([member], (hello) => hello.isWritablePrimary || hello.secondary);
    }
    await primary();
  }

  await whole();
  return { uri: `mongodb://${hosts.join()}/?replicaSet=${SET_NAME}`, members, primary, whole };
}
