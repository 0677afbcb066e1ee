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
  /** What those sentences say, one for each, as codes with parameters. */
  changes: { code: string; params: Record<string, unknown> }[];
}

export interface HistoryPage {
  /** Newest first. */
  entries: HistoryEntry[];
  /** The `before` that gives the next page. Null on the last. */
  next: string | null;
}

/** Runs a member's request. Each of its transactions that notes something makes an entry. */
export type RecordChanges = <Result>(
  member: Member,
  task: () => Promise<Result>,
) => Promise<Result>;
