import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  MongoBulkWriteError,
  MongoClient,
  MongoError,
  MongoErrorLabel,
  MongoNetworkError,
  MongoNotConnectedError,
  MongoServerSelectionError,
  MongoWriteConcernError,
  type Db,
} from 'mongodb';
import { Mongoose, type Connection } from 'mongoose';
import { safeMessageOf } from '../runtime/safe-errors.ts';
import { codeOf, StartupError } from '../runtime/startup-error.ts';
import { keepReadFloor } from './read-floor.ts';
import { APP_NAME, createTransact, type Transact } from './transaction.ts';

const SELECTION_TIMEOUT_MS = 5000;
// A primary that falls silent closes nothing. What waits on it is given up after the sum of these,
// before its successor is elected. The driver's defaults would make that 40 s.
const HEARTBEAT_MS = 2000;
const CONNECT_TIMEOUT_MS = 5000;
const HEALTH_TIMEOUT_MS = 1500;
const DUPLICATE_KEY = 11_000;
const CLIENT_OPTIONS = {
  appName: APP_NAME,
  serverSelectionTimeoutMS: SELECTION_TIMEOUT_MS,
  heartbeatFrequencyMS: HEARTBEAT_MS,
  connectTimeoutMS: CONNECT_TIMEOUT_MS,
  runtimeAdapters: { os },
};

export interface Database {
  /** Defines models. Their calls inside `transact` join it by themselves. */
  connection: Connection;
  transact: Transact;
  /** The driver's handle, for what has no model: files, change streams and commands. */
  db: Db;
  isReachable: () => Promise<boolean>;
  close: () => Promise<void>;
}

export async function connectDatabase(uri: string): Promise<Database> {
  const connection = await open(uri);
  const db = connection.getClient().db(connection.name);

  const hello = await db.command({ hello: 1 });
  if (!hello.setName) {
    await connection.close();
    throw new StartupError(
      'The MongoDB at MONGODB_URI is not a replica set, so it could lose saved edits. ' +
        'Start it with --replSet and run rs.initiate(), or leave MONGODB_URI unset.',
    );
  }
  keepReadFloor(db.client, hello, () => new MongoClient(uri, CLIENT_OPTIONS));

  return {
    connection,
    transact: createTransact(connection),
    db,
    isReachable: () =>
      Promise.race([
        db.command({ hello: 1 }, { timeoutMS: HEALTH_TIMEOUT_MS }).then(
          ({ isWritablePrimary }) => isWritablePrimary === true,
          () => false,
        ),
        // The driver's own time limit does not cover opening a connection to a frozen server.
        sleep(HEALTH_TIMEOUT_MS, false, { ref: false }),
      ]),
    close: () => connection.close(),
  };
}

async function open(uri: string): Promise<Connection> {
  const namesDatabase = /^[^/]+\/\/[^/]+\/[^?]/.test(uri);
  try {
    return await new Mongoose()
      .createConnection(uri, {
        ...(!namesDatabase && { dbName: 'vitrine' }),
        ...CLIENT_OPTIONS,
        // Nothing is acknowledged, or shown to anyone, that a crash could still take back.
        writeConcern: { w: 'majority', journal: true },
        readConcernLevel: 'majority',
        bufferCommands: false,
        ignoreUndefined: true,
      })
      .asPromise();
  } catch (error) {
    throw new StartupError(
      `Cannot connect to MongoDB (${safeMessageOf(error)}). Check that MONGODB_URI names a running, ` +
        'initiated replica set, or leave it unset.',
    );
  }
}

/** Waits for the indexes of every model: the unique ones enforce rules. */
export async function buildIndexes({ connection }: Database): Promise<void> {
  await Promise.all(Object.values(connection.models).map((model) => model.init()));
}

export function isDuplicateKey(error: unknown): boolean {
  return codeOf(error) === DUPLICATE_KEY;
}

// Shutting down, stepping down, no longer the primary, back but without a majority yet, or a read
// that was ended while it waited for one.
const FAILOVER_CODES = new Set<unknown>([
  91, 134, 189, 10_107, 11_600, 11_601, 11_602, 13_435, 13_436,
]);

/** Whether an error means "try again shortly" and not a fault in the request or the code. */
export function isDatabaseAway(error: unknown): boolean {
  // A bulk write wraps whatever stopped it.
  if (error instanceof MongoBulkWriteError && isDatabaseAway(error.errorResponse)) return true;
  return (
    error instanceof MongoNetworkError ||
    error instanceof MongoServerSelectionError ||
    error instanceof MongoNotConnectedError ||
    error instanceof MongoWriteConcernError ||
    (error instanceof MongoError &&
      (FAILOVER_CODES.has(error.code) || error.hasErrorLabel(MongoErrorLabel.RetryableWriteError)))
  );
}
