import { setTimeout as sleep } from 'node:timers/promises';
import type { ChangeStream, Db, Document, Timestamp } from 'mongodb';
import type { Log } from '../runtime/log.ts';
import { messageOf } from '../runtime/startup-error.ts';
import { endLongTurn } from '../runtime/time-slices.ts';

const REOPEN_DELAY_MS = 250;

export interface Follower<Stored> {
  collection: string;
  /** The documents may then come with only that and `_id`, which spares decoding large ones. */
  needsOnlyBusinessId?: boolean;
  /** The same, for only the documents in which this list has an entry. */
  needsOnlyBusinessIdWith?: keyof Stored & string;
  /** Small fields that they must have besides. */
  alsoNeeds?: (keyof Stored & string)[];
  onWrite?: (document: Stored) => void;
  onDelete?: (id: string) => unknown;
  /** Changes may have been missed while the stream was not open: read the present state again. */
  onGap?: () => Promise<void>;
}

export interface Changes {
  /** Call before `start`. */
  follow: <Stored>(follower: Follower<Stored>) => void;
  /** Called each time that the stream breaks and has to be opened again. */
  onBreak: (listener: () => void) => void;
  /** Called each time that it has been opened, after every `onGap`. */
  onOpen: (listener: () => void) => void;
  start: () => void;
  stop: () => Promise<void>;
}

function isWholeFor({ collection, needsOnlyBusinessIdWith: list }: Follower<Document>): Document {
  const isOwn = { $eq: ['$ns.coll', collection] };
  const isEmpty = { $eq: [{ $ifNull: [`$fullDocument.${list}`, []] }, []] };
  return list ? { $and: [isOwn, isEmpty] } : isOwn;
}

/** How a process learns of writes, whichever process made them and whether or not it lived on. */
export function createChanges(db: Db, log: Log): Changes {
  const followers: Follower<Document>[] = [];
  const breakListeners: (() => void)[] = [];
  const openListeners: (() => void)[] = [];
  let stream: ChangeStream | undefined;
  let isStopped = false;

  async function open(): Promise<ChangeStream> {
    const wanted = followers.map(({ collection, onWrite, onDelete }) => ({
      'ns.coll': collection,
      operationType: {
        $in: [...(onWrite ? ['insert', 'update', 'replace'] : []), ...(onDelete ? ['delete'] : [])],
      },
    }));
    const neededWhole = followers.flatMap((each) =>
      each.needsOnlyBusinessId ? [] : isWholeFor(each),
    );
    const isCut = { $and: ['$fullDocument', { $not: { $or: neededWhole } }] };
    const kept = ['_id', 'businessId', ...followers.flatMap(({ alsoNeeds = [] }) => alsoNeeds)];
    const cut = Object.fromEntries(kept.map((field) => [field, `$fullDocument.${field}`]));
    const fullDocument = { $cond: [isCut, cut, '$fullDocument'] };
    // Fixing the start now means that whatever is read from here on is followed by its changes.
    // It is the time of a majority read, since the primary's own can be ahead of what reads show.
    const anyRead = { count: 'meta', readConcern: { level: 'majority' } };
    const { operationTime } = await db.command(anyRead);
    return db.watch(
      [{ $match: { $or: wanted } }, { $set: { fullDocument } }, { $unset: 'updateDescription' }],
      {
        fullDocument: 'updateLookup',
        startAtOperationTime: operationTime as Timestamp,
      },
    );
  }

  async function deliver(changes: ChangeStream): Promise<void> {
    for await (const change of changes) {
      await endLongTurn();
      if (!('documentKey' in change)) continue;
      for (const { collection, onWrite, onDelete } of followers) {
        if (collection !== change.ns.coll) continue;
        if (change.operationType === 'delete') await onDelete?.(String(change.documentKey._id));
        else if (change.fullDocument) onWrite?.(change.fullDocument);
      }
    }
  }

  // The driver resumes by itself after a brief failure. This loop is for the ones it gives up on.
  async function run(): Promise<void> {
    while (!isStopped) {
      try {
        stream = await open();
        await Promise.all(followers.map(async ({ onGap }) => onGap?.()));
        openListeners.forEach((listener) => listener());
        if (!isStopped) await deliver(stream);
      } catch (error) {
        if (!isStopped) log.warn({ reason: messageOf(error) }, 'change stream broke; reopening');
      }
      if (!isStopped) breakListeners.forEach((listener) => listener());
      await close();
      await sleep(REOPEN_DELAY_MS, undefined, { ref: false });
    }
  }

  async function close(): Promise<void> {
    const closing = stream?.close();
    stream = undefined;
    await closing?.catch(() => undefined);
  }

  return {
    follow: (follower) => followers.push(follower as Follower<Document>),
    onBreak: (listener) => breakListeners.push(listener),
    onOpen: (listener) => openListeners.push(listener),
    start: () => void run(),
    async stop() {
      isStopped = true;
      await close();
    },
  };
}
