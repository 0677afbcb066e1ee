import { Types } from 'mongoose';
import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Database } from '#server/platform/db/database.ts';
import { withEntryWriter } from '#server/platform/db/transaction.ts';
import { sentenceOf, type Change } from '#shared/identity/history-sentences.ts';
import { HISTORY_PAGE_SIZE } from '#shared/identity/history.ts';
import type { Author, HistoryEntry, HistoryPage, RecordChanges } from '#shared/identity/history.ts';
import type { Member } from '#shared/identity/permissions.ts';
import { entryModel, type EntryRecord } from './model.ts';

const MAX_CHANGES = 500;

export interface History {
  record: RecordChanges;
  read: (businessId: string, before?: string) => Promise<HistoryPage>;
  eraseAll: (businessId: string) => Promise<void>;
}

function toEntry({ _id, at, by, changes }: EntryRecord): HistoryEntry {
  const [text = '', ...details] = changes.map(sentenceOf);
  return { id: _id, at: at.toISOString(), by, text, details, changes };
}

export function createHistory(database: Database, accounts: Accounts): History {
  const model = entryModel(database.connection);

  async function authorOf({ userId, role, token, person }: Member): Promise<Author> {
    if (token) return { kind: 'token', name: token.name };
    const user = person ?? (await accounts.findUser(userId));
    return { kind: role, name: 'Someone since removed', ...user };
  }

  async function write(member: Member, noted: Change[]): Promise<void> {
    const changes = noted.slice(0, MAX_CHANGES);
    const count = noted.length - changes.length;
    if (count > 0) changes.push({ code: 'more-changes', params: { count } });

    const by = await authorOf(member);
    const at = new Date();
    const _id = `${at.getTime()}-${new Types.ObjectId().toHexString()}`;
    await model.insertMany({ _id, businessId: member.businessId, at, by, changes }, { lean: true });
  }

  return {
    record: (member, task) => withEntryWriter((changes) => write(member, changes), task),

    async read(businessId, before) {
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
      await model.deleteMany({ businessId });
    },
  };
}
