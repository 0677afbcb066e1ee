import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { MongoError, MongoErrorLabel, type Db } from 'mongodb';
import type { ClientSession, Connection } from 'mongoose';
import { Refusal } from '#shared/core/refusal.ts';
import type { Change, ChangeCode, ParamsOf } from '#shared/identity/history-sentences.ts';
import { createKeyedQueue } from '../runtime/keyed-queue.ts';
import { pressing } from '../runtime/right-of-way.ts';

export const APP_NAME = 'vitrine';

const ABANDONED_MS = 3000;
// Long enough to outlast an abandoned transaction that is in the way.
const RETRY_FOR_MS = 5000;
const LONGEST_PAUSE_MS = 100;

/**
 * Commits all that the task writes through Mongoose, with its history entry, or nothing. A conflict
 * with another write runs the task again, so it must do nothing slow or visible outside. Tasks with
 * the same key take turns, which spares a burst from racing itself. A nested call joins the outer.
 */
export type Transact = <Result>(task: () => Promise<Result>, key?: string) => Promise<Result>;

interface Transaction {
  /** Absent once it is over, since a timer that was set inside it still finds it. */
  session?: ClientSession;
  changes: Change[];
  effects: (() => unknown)[];
}

const current = new AsyncLocalStorage<Transaction | undefined>();
const entryWriter = new AsyncLocalStorage<(changes: Change[]) => Promise<unknown>>();

function requireTransaction(): Transaction {
  const transaction = current.getStore();
  if (!transaction?.session) throw new Error('Call this inside database.transact.');
  return transaction;
}

/** Says what the transaction has changed. All that it notes becomes one history entry. */
export function note<Code extends ChangeCode>(code: Code, params: ParamsOf<Code>): void {
  requireTransaction().changes.push({ code, params } as Change);
}

/** For what cannot be taken back: broadcasts and mail. The caller of `transact` waits for it. */
export function afterCommit(effect: () => unknown): void {
  requireTransaction().effects.push(effect);
}

/** For work that several callers share, which must not join the transaction of the first. */
export function outsideTransaction<Result>(task: () => Promise<Result>): Promise<Result> {
  // A Mongoose query picks its session only when it is awaited.
  return current.run(undefined, async () => await task());
}

/** Has the task's transactions call `write` before they commit. Elsewhere, notes are dropped. */
export function withEntryWriter<Result>(
  write: (changes: Change[]) => Promise<unknown>,
  task: () => Result,
): Result {
  return entryWriter.run(write, task);
}

const isTransient = (error: unknown): boolean =>
  error instanceof MongoError && error.hasErrorLabel(MongoErrorLabel.TransientTransactionError);

// Not `connection.transaction`, which keeps trying a database that is away for two minutes.
export function createTransact(connection: Connection): Transact {
  // Mongoose takes each query's session from here. Its own storage offers no way to step outside.
  Object.assign(connection.base, { transactionAsyncLocalStorage: current });
  const inTurn = createKeyedQueue({ maxLength: 500, maxWaitMs: 10_000 });

  async function attempt<Result>(task: () => Promise<Result>): Promise<[Result, Transaction]> {
    const session = connection.getClient().startSession();
    const transaction: Transaction = { session, changes: [], effects: [] };
    session.startTransaction();
    try {
      return await current.run(transaction, async () => {
        const result = await task();
        if (transaction.changes.length > 0) await entryWriter.getStore()?.(transaction.changes);
        await session.commitTransaction();
        return [result, transaction];
      });
    } finally {
      transaction.session = undefined;
      // This aborts what was not committed. Waiting for it would delay the answer in an outage.
      void session.endSession();
    }
  }

  async function commit<Result>(task: () => Promise<Result>): Promise<[Result, Transaction]> {
    const givesUpAt = performance.now() + RETRY_FOR_MS;
    for (let attempts = 1; performance.now() < givesUpAt; attempts += 1) {
      try {
        return await pressing(() => attempt(task));
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
      await sleep(Math.random() * Math.min(attempts * 4, LONGEST_PAUSE_MS));
    }
    throw new Refusal('unavailable');
  }

  return async (task, key) => {
    if (current.getStore()?.session) return task();
    const [result, { effects }] = await (key ? inTurn(key, () => commit(task)) : commit(task));
    for (const effect of effects) await effect();
    return result;
  };
}

/**
 * MongoDB would keep a dead server's transaction open for a minute, and nobody could change what it
 * had written. If its server is alive after all, that one runs the task again.
 */
export async function abortAbandoned(db: Db): Promise<void> {
  const admin = db.client.db('admin');
  const isAbandoned = {
    type: 'idleSession',
    appName: APP_NAME,
    'transaction.timeInactiveMicros': { $gt: ABANDONED_MS * 1000 },
  };
  const found = await admin
    .aggregate<{ lsid: object }>(
      [{ $currentOp: { idleSessions: true } }, { $match: isAbandoned }],
      {
        readConcern: 'local',
      },
    )
    .toArray();
  if (found.length > 0) await admin.command({ killSessions: found.map(({ lsid }) => lsid) });
}
