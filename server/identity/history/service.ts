import { AsyncLocalStorage } from 'node:async_hooks';
import { ObjectId } from 'mongodb';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { HISTORY_PAGE_SIZE } from '#shared/identity/history.ts';
import type { Author, HistoryEntry, HistoryPage, RecordChanges } from '#shared/identity/history.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { catalogueSentences } from './catalogue-sentences.ts';
import { feedSentences } from './feed-sentences.ts';
import { entryModel, type EntryRecord } from './model.ts';
import { createWriteBehind } from './write-behind.ts';

const MAX_SENTENCES = 500;

/** Put into words once the request is over, so that it need not wait. */
type Change = () => string[] | Promise<string[]>;

export interface History {
  record: RecordChanges;
  read: (businessId: string, before?: string) => Promise<HistoryPage>;
  /** Writes what is waiting. Call it before the database is closed. */
  flush: () => Promise<void>;
  eraseAll: (businessId: string) => Promise<void>;
}

interface Dependencies {
  database: Database;
  log: Log;
  feeds: Feeds;
  catalogues: Catalogues;
  shops: Shops;
  findUser: (userId: string) => Promise<{ name: string; email: string } | undefined>;
}

function toEntry({ _id, at, by, sentences: [text = '', ...details] }: EntryRecord): HistoryEntry {
  return { id: _id, at: at.toISOString(), by, text, details };
}

function shortened(sentences: string[]): string[] {
  const extra = sentences.length - MAX_SENTENCES;
  return extra > 0 ? [...sentences.slice(0, MAX_SENTENCES), `And ${extra} more.`] : sentences;
}

export function createHistory(dependencies: Dependencies): History {
  const { database, log, feeds, catalogues, shops, findUser } = dependencies;
  const model = entryModel(database.connection);
  const writer = createWriteBehind((entries: EntryRecord[]) => {
    const said = entries.filter(({ sentences }) => sentences.length > 0);
    return model.insertMany(said, { lean: true });
  }, log);

  // Only a write knows what it replaced, and whether a resend changed anything. So these two are
  // heard where they are written, and belong to whichever request is under way there.
  const underWay = new AsyncLocalStorage<Change[]>();
  feeds.events.on('written', (after, before) =>
    underWay.getStore()?.push(() => feedSentences(before, after)),
  );
  catalogues.revisions.on('revised', (businessId, before, after) =>
    underWay
      .getStore()
      ?.push(async () => inSlices(catalogueSentences(before, after, await shops.list(businessId)))),
  );

  async function authorOf({ userId, role, token }: Member): Promise<Author> {
    if (token) return { kind: 'token', name: token.name };
    return { kind: role, name: 'Someone since removed', ...(await findUser(userId)) };
  }

  async function entryOf(member: Member, changes: Change[]): Promise<EntryRecord> {
    const at = new Date();
    const _id = `${at.getTime()}-${new ObjectId().toHexString()}`;
    const [by, said] = await Promise.all([
      authorOf(member),
      Promise.all(changes.map(async (say) => say())),
    ]);
    return { _id, businessId: member.businessId, at, by, sentences: shortened(said.flat()) };
  }

  return {
    flush: writer.flush,

    async record(member, task) {
      const noted: string[] = [];
      const heard: Change[] = [];
      try {
        return await underWay.run(heard, task, (...sentences) => void noted.push(...sentences));
      } finally {
        // What was written before a failure has still been changed.
        if (noted.length + heard.length > 0) writer.add(entryOf(member, [() => noted, ...heard]));
      }
    },

    async read(businessId, before) {
      await writer.flush();
      const filter = before === undefined ? { businessId } : { businessId, _id: { $lt: before } };
      const found = await model
        .find(filter)
        .sort('-_id')
        .limit(HISTORY_PAGE_SIZE + 1)
        .lean();
      const entries = found.slice(0, HISTORY_PAGE_SIZE).map(toEntry);
      return { entries, next: found.length > entries.length ? (entries.at(-1)?.id ?? null) : null };
    },

    async eraseAll(businessId) {
      await writer.flush();
      await model.deleteMany({ businessId });
    },
  };
}
