import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoClient, MongoNetworkError } from 'mongodb';
import { z } from 'zod';
import { codeOf } from '../../runtime/startup-error.ts';
import { DATABASE_NAME, DATABASE_USER, type Credentials } from './credentials.ts';
import { REPLICA_SET } from './mongod.ts';

const ALREADY_INITIALIZED = 23;
const USER_NOT_FOUND = 11;
const ELECTION_TIMEOUT_MS = 120_000;

const seriesReply = z.object({ featureCompatibilityVersion: z.object({ version: z.string() }) });

interface ReplicaSetConfig {
  _id: string;
  members: { _id: number; host: string }[];
}

// Signing in with the set's key, as another member would, works before any user exists.
async function administer<Result>(
  { port, key, timeoutMs }: { port: number; key: string; timeoutMs: number },
  task: (client: MongoClient) => Promise<Result>,
): Promise<Result> {
  const client = new MongoClient(`mongodb://127.0.0.1:${port}`, {
    directConnection: true,
    auth: { username: '__system', password: key },
    authSource: 'local',
    serverSelectionTimeoutMS: timeoutMs,
    runtimeAdapters: { os },
  });
  try {
    return await task(client);
  } finally {
    await client.close();
  }
}

/**
 * Takes a running mongod, in whatever state the last run left it, to ready for writes. Returns the
 * series of its data, which stays behind when the program is upgraded.
 */
export function prepareReplicaSet(port: number, { key, password }: Credentials): Promise<string> {
  return administer({ port, key, timeoutMs: 30_000 }, async (client) => {
    const takeOffice = async (): Promise<void> => {
      await configure(client, `127.0.0.1:${port}`);
      await waitForPrimary(client);
    };
    // On finding that it is not in the saved set, mongod closes the connections that it has.
    await takeOffice().catch((error: unknown) => {
      if (!(error instanceof MongoNetworkError)) throw error;
      return takeOffice();
    });
    await saveUser(client, password);
    const reply = await client
      .db('admin')
      .command({ getParameter: 1, featureCompatibilityVersion: 1 });
    return seriesReply.parse(reply).featureCompatibilityVersion.version;
  });
}

/** Stops the mongod that a killed server left running. Only ours accepts the key. */
export async function stopOrphan({ port, key }: Credentials): Promise<void> {
  if (!port) return;
  // It fails either way: nothing is there, or mongod hangs up as it obeys.
  await administer({ port, key, timeoutMs: 1000 }, (client) =>
    client.db('admin').command({ shutdown: 1, force: true, timeoutSecs: 0 }),
  ).catch(() => undefined);
}

async function configure(client: MongoClient, host: string): Promise<void> {
  const admin = client.db('admin');
  const members = [{ _id: 0, host }];
  try {
    await admin.command({ replSetInitiate: { _id: REPLICA_SET, members } });
  } catch (error) {
    if (codeOf(error) !== ALREADY_INITIALIZED) throw error;
    const saved = await client.db('local').collection<ReplicaSetConfig>('system.replset').findOne();
    // On a new port mongod no longer recognises itself as the set's member.
    if (saved?.members[0]?.host !== host) {
      await admin.command({ replSetReconfig: { ...saved, members }, force: true });
    }
  }
}

async function waitForPrimary(client: MongoClient): Promise<void> {
  const signal = AbortSignal.timeout(ELECTION_TIMEOUT_MS);
  while (!(await client.db('admin').command({ hello: 1 })).isWritablePrimary) {
    await sleep(25, undefined, { signal });
  }
}

async function saveUser(client: MongoClient, password: string): Promise<void> {
  const database = client.db(DATABASE_NAME);
  const details = { pwd: password, roles: ['readWrite', 'dbAdmin'] };
  try {
    await database.command({ updateUser: DATABASE_USER, ...details });
  } catch (error) {
    if (codeOf(error) !== USER_NOT_FOUND) throw error;
    await database.command({ createUser: DATABASE_USER, ...details });
  }
}
