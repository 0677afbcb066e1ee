import type { Member, Role } from './permissions.ts';

export const HISTORY_DAYS = 180;
export const HISTORY_PAGE_SIZE = 30;

/** As they were at the time. An API token has its own name, and no email. */
export interface Author {
  kind: Role | 'token';
  name: string;
  email?: string;
}

/** What one request changed. */
export interface HistoryEntry {
  id: string;
  at: string;
  by: Author;
  text: string;
  /** Further sentences, when it changed several things. */
  details: string[];
}

export interface HistoryPage {
  /** Newest first. */
  entries: HistoryEntry[];
  /** The `before` that gives the next page. Null on the last. */
  next: string | null;
}

/** Says in a sentence what has just been changed. The first is the entry's text. */
export type Note = (...sentences: string[]) => void;

/** Runs a member's request, and keeps whatever is noted during it as one entry. */
export type RecordChanges = <Result>(
  member: Member,
  task: (note: Note) => Promise<Result>,
) => Promise<Result>;
