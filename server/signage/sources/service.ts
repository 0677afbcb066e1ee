import { EventEmitter, setMaxListeners } from 'node:events';
import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { businessChangesIn, type BusinessChanges } from '#server/platform/db/business-changes.ts';
import { note } from '#server/platform/db/transaction.ts';
import { createKeyedQueue } from '#server/platform/runtime/keyed-queue.ts';
import { idFor, newId } from '#server/platform/runtime/random.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import type { Member } from '#shared/identity/permissions.ts';
import type { Entry, SourceCopy } from '#shared/sources/entries.ts';
import { SOURCE_FAULTS, type SourceFault } from '#shared/sources/fault.ts';
import { MAX_SOURCES } from '#shared/sources/limits.ts';
import type { NewSource, Source, SourceKind, SourceWithCopy } from '#shared/sources/source.ts';
import {
  sourceModel,
  SOURCES_COLLECTION,
  viewOf,
  type Origin,
  type SourceRecord,
} from './model.ts';
import { createParser } from './parser.ts';
import { rangeOf, type Dates } from './range.ts';
import { createSourceReader } from './reader.ts';
import { createRefresher, nextDue } from './refresher.ts';

type Changes = Partial<Omit<NewSource, 'kind'>>;

export interface Sources {
  /** Whose sources were written, by any process. */
  changes: BusinessChanges;
  /** The change stream does not say whose a removed one was. */
  removals: EventEmitter<{ removed: [sourceId: string] }>;
  /** Oldest first. With `ids`, only those. */
  list: (businessId: string, ids?: string[]) => Promise<SourceWithCopy[]>;
  origins: (businessId: string) => Promise<Origin[]>;
  require: (businessId: string, sourceId: string) => Promise<Source>;
  /** For screens, which ask in their thousands. Nothing for another business's. */
  copyOf: (businessId: string, sourceId: string) => Promise<SourceCopy | undefined>;
  entriesOf: (
    businessId: string,
    sourceId: string,
    dates: Dates,
  ) => Promise<Source & { entries: Entry[]; isCut?: boolean }>;
  /** An address that the business already has gives that source, so that it is read only once. */
  add: (
    by: { businessId: string; userId?: string },
    source: NewSource,
    key?: string,
  ) => Promise<Source>;
  change: (by: Member, sourceId: string, changes: Changes) => Promise<Source>;
  readNow: (businessId: string, sourceId: string) => Promise<Source>;
  /** These two are called in a transaction, where one cannot cross the other. */
  hold: (businessId: string, sourceId: string, kind: SourceKind, feedId?: string) => Promise<void>;
  remove: (businessId: string, sourceId: string) => Promise<void>;
  startDue: () => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
  stop: () => Promise<void>;
}

export interface Dependencies extends ServiceContext {
  businesses: Businesses;
}

function unlessFailed<Result extends object>(outcome: Result | { fault: SourceFault }): Result {
  if ('fault' in outcome) throw new Refusal('source-unreadable', SOURCE_FAULTS[outcome.fault]);
  return outcome;
}

/** Outlook calls every calendar "Calendar". */
function unlike(taken: string[], name: string): string {
  let candidate = name;
  for (let number = 2; taken.includes(candidate); number += 1) candidate = `${name} ${number}`;
  return candidate;
}

export function createSources(dependencies: Dependencies): Sources {
  const { database, changes, disk, scratch, log, businesses } = dependencies;
  const model = sourceModel(database.connection);
  const stopping = new AbortController();
  const { signal } = stopping;
  setMaxListeners(0, signal);
  const parser = createParser(scratch, signal);
  const reader = createSourceReader({ ...dependencies, parser, signal });
  const refresher = createRefresher(model, reader, log);
  // What a business asks for takes turns, so that it holds few files in memory at once.
  const inTurn = createKeyedQueue({ maxLength: 60, maxWaitMs: 60_000 });
  const withId = createBatcher(
    (ids) => model.find({ _id: { $in: ids } }, 'businessId copy').lean(),
    (record) => record._id,
  );

  const removals: Sources['removals'] = new EventEmitter();
  changes.follow({
    collection: SOURCES_COLLECTION,
    needsOnlyBusinessId: true,
    onDelete: (id) => removals.emit('removed', id),
  });

  async function find(businessId: string, _id: string, fields = ''): Promise<SourceRecord> {
    const record = await model.findOne({ _id, businessId }).select(fields).lean<SourceRecord>();
    if (!record) throw new Refusal('source-not-found');
    return record;
  }

  const require: Sources['require'] = async (businessId, id) => viewOf(await find(businessId, id));

  /** Holding the business keeps two servers from passing one limit, or adding one address twice. */
  const commit = <Result>(businessId: string, task: () => Promise<Result>): Promise<Result> =>
    database.transact(async () => {
      disk.requireRoom();
      await businesses.hold(businessId);
      return task();
    }, businessId);

  return {
    changes: businessChangesIn(changes, SOURCES_COLLECTION),
    removals,
    require,
    startDue: refresher.startDue,

    origins: (businessId) => model.find({ businessId }, 'addedBy shownIn').lean(),

    async list(businessId, ids) {
      const filter = { businessId, ...(ids && { _id: { $in: ids } }) };
      const records = await model.find(filter).sort('createdAt _id').lean<SourceRecord[]>();
      return records.map((record) => ({ ...viewOf(record), copy: record.copy }));
    },

    async copyOf(businessId, sourceId) {
      const record = await withId(sourceId);
      return record?.businessId === businessId ? record.copy : undefined;
    },

    entriesOf: (businessId, sourceId, dates) =>
      inTurn(`range ${businessId}`, async () => {
        const record = await find(businessId, sourceId, '+packed');
        if (record.kind === 'news') return { ...viewOf(record), entries: record.copy.entries };
        const timeZone = await reader.zoneOf(businessId);
        const found = await reader.range(record, rangeOf(dates, timeZone, Date.now()), timeZone);
        return { ...viewOf(record), ...unlessFailed(found) };
      }),

    async add({ businessId, userId = businessId }, { kind, url, name }, key = newId()) {
      const source = { businessId, kind, url };
      const _id = idFor(userId, `source ${key}`);
      // A resend is not refused because the address has failed since.
      if (await model.exists({ _id, businessId })) return require(businessId, _id);
      const outcome = await inTurn(businessId, () => reader.read(source));
      const { ownName, ...reading } = unlessFailed(outcome);
      const fresh = { ...reading, fault: null, dueAt: nextDue() };

      return commit(businessId, async () => {
        const again = { $set: fresh, $addToSet: { addedBy: userId } };
        const known = await model.findOneAndUpdate(source, again).lean<SourceRecord>();
        if (known) return require(businessId, known._id);
        const names = (await model.find({ businessId }, 'name').lean()).map((each) => each.name);
        if (names.length >= MAX_SOURCES) {
          throw new Refusal(
            'limit-reached',
            msg('A business can have {limit} calendars and news feeds. Remove one first.', {
              limit: MAX_SOURCES,
            }),
          );
        }
        const own = { _id, name: name || unlike(names, ownName || new URL(url).hostname) };
        await model.create({ ...source, ...own, ...fresh, addedBy: [userId] });
        note('source-added', { source: own.name });
        return require(businessId, own._id);
      });
    },

    async change({ businessId, userId }, _id, { url, name }) {
      const { kind } = await find(businessId, _id);
      const reading =
        url && (await inTurn(businessId, () => reader.read({ businessId, kind, url })));
      const fresh = reading && { ...unlessFailed(reading), url, fault: null, dueAt: nextDue() };

      return commit(businessId, async () => {
        const old = await find(businessId, _id);
        const twin = url && (await model.findOne({ businessId, url, _id: { $ne: _id } }).lean());
        if (twin) {
          const reason = msg('That address has already been added, as “{name}”.', {
            name: twin.name,
          });
          throw new Refusal('in-use', reason);
        }
        const isMoved = url && url !== old.url;
        // Those who knew the old address have no claim on the new one.
        const origin = isMoved && { addedBy: [userId], shownIn: [] };
        await model.updateOne({ _id }, { ...fresh, ...origin, name: name || old.name });
        if (name && name !== old.name) note('source-renamed', { from: old.name, to: name });
        if (isMoved) note('source-address-changed', { source: name || old.name });
        return require(businessId, _id);
      });
    },

    async readNow(businessId, sourceId) {
      await inTurn(businessId, async () => refresher.refresh(await find(businessId, sourceId)));
      return require(businessId, sourceId);
    },

    async hold(businessId, _id, kind, feedId) {
      const { matchedCount } = await model.updateOne(
        { _id, businessId, kind },
        { $inc: { holds: 1 }, ...(feedId && { $addToSet: { shownIn: feedId } }) },
      );
      if (matchedCount > 0) return;
      throw new Refusal(
        'invalid-input',
        msg(
          kind === 'calendar'
            ? 'That is not one of your calendars. It may have been removed.'
            : 'That is not one of your news feeds. It may have been removed.',
        ),
      );
    },

    async remove(businessId, _id) {
      const { name } = await find(businessId, _id);
      await model.deleteOne({ _id });
      note('source-removed', { source: name });
    },

    async eraseAll(businessId) {
      await model.deleteMany({ businessId });
    },

    async stop() {
      stopping.abort(new Refusal('unavailable'));
      await refresher.whenIdle();
    },
  };
}
