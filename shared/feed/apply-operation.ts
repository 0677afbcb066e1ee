import { contentSchema, withTheme } from '../content/content-schema.ts';
import { DESCRIPTORS, mainFileOf, showsMenu, type Content } from '../content/content.ts';
import { CONTENT_MESSAGES } from '../content/messages.ts';
import { spreadSecondTexts } from '../content/second-texts.ts';
import { msg } from '../core/message.ts';
import { parse } from '../core/parse.ts';
import { Refusal } from '../core/refusal.ts';
import { startOf } from '../schedule/windows.ts';
import { localDateAt } from '../schedule/zone.ts';
import type { EditableFeed, FeedItem } from './feed.ts';
import type { ItemChanges, NewItem, Operation } from './operation.ts';

type Editable = Pick<EditableFeed, 'items' | 'timeZone' | 'maxItems'> & { hasBrand?: boolean };
type Fields = Record<string, unknown>;

/**
 * The feed's items after an operation, or a thrown `Refusal`. The server and the editor both call
 * it, so what the editor shows at once is what the server will store.
 */
export function applyOperation(feed: Editable, operation: Operation, now: number): FeedItem[] {
  return renumber(changeItems(feed, operation, now));
}

export function renumber(items: readonly FeedItem[]): FeedItem[] {
  return items.map((item, index) =>
    item.order === index + 1 ? item : { ...item, order: index + 1 },
  );
}

function changeItems(feed: Editable, operation: Operation, now: number): readonly FeedItem[] {
  const { items, timeZone } = feed;
  const existing = items.find((item) => item.id === operation.itemId);

  if (operation.kind === 'add' || operation.kind === 'restore') {
    if (existing) return items;
    if (items.length >= feed.maxItems) throw new Refusal('feed-full');
    const content = withTheme(operation.item.content, feed.hasBrand);
    if (operation.kind === 'add') refusePastDate(content, timeZone, now);
    const added = buildItem({ id: operation.itemId, ...operation.item, content }, timeZone, now);
    return insertBefore(items, added, operation.beforeId);
  }

  if (!existing) throw new Refusal('item-not-found');
  const others = items.filter((item) => item !== existing);

  switch (operation.kind) {
    case 'remove':
      return others;
    case 'move':
      if (operation.beforeId === existing.id) return items;
      return insertBefore(others, existing, operation.beforeId);
    case 'edit': {
      const edited = editItem(existing, operation.changes, timeZone, now);
      refuseUnseenChange(existing, edited, operation.expected);
      return items.map((item) => (item === existing ? edited : item));
    }
  }
}

// A stale tab may name a neighbour that is gone; the item then goes last instead of failing.
function insertBefore(items: readonly FeedItem[], item: FeedItem, beforeId?: string): FeedItem[] {
  const found = items.findIndex(({ id }) => id === beforeId);
  const index = found === -1 ? items.length : found;
  return [...items.slice(0, index), item, ...items.slice(index)];
}

function editItem(item: FeedItem, changes: ItemChanges, timeZone: string, now: number): FeedItem {
  const content = mergeContent(item.content, changes.content ?? {});
  // An item that started last week must stay editable, so only a new date is held to today.
  if (content.scheduledDate !== item.content.scheduledDate) refusePastDate(content, timeZone, now);

  // The names may be out of date, so only a new choice of groups is looked up by them.
  const choiceOf = (each: Content): string => JSON.stringify(showsMenu(each) && each.groups);
  const groupIds = choiceOf(content) === choiceOf(item.content) ? item.content.groupIds : undefined;

  const edited = {
    ...item,
    content,
    groupIds,
    status: changes.status ?? item.status,
    expiresAt: changes.expiresAt === undefined ? item.expiresAt : changes.expiresAt,
  };
  const media = mainFileOf(content) === mainFileOf(item.content) && item.media;
  return { ...buildItem(edited, timeZone, now), ...(media && { media }) };
}

/** The fields that an edit's `expected` may name. */
export function editableValuesOf({ content, expiresAt }: FeedItem): Fields {
  return { ...content, ...spreadSecondTexts(content), expiresAt };
}

/** Two saves can cross on their way. The later must not replace what its sender never saw. */
function refuseUnseenChange(existing: FeedItem, edited: FeedItem, expected: Fields = {}): void {
  const [stored, wanted] = [editableValuesOf(existing), editableValuesOf(edited)];
  for (const [name, seen] of Object.entries(expected)) {
    const isStored = (value: unknown): boolean =>
      JSON.stringify(value ?? null) === JSON.stringify(stored[name] ?? null);
    if (!isStored(seen) && !isStored(wanted[name])) throw new Refusal('item-changed');
  }
}

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What is absent stays and `null` clears, also in the objects that are up to `depth` further in. */
function merge(stored: Fields, changes: Fields, depth: number): Fields {
  const merged = new Map(Object.entries(stored));
  for (const [name, value] of Object.entries(changes)) {
    const old = merged.get(name);
    if (depth > 0 && isObject(value))
      merged.set(name, merge(isObject(old) ? old : {}, value, depth - 1));
    else if (value !== undefined) merged.set(name, value);
  }
  return Object.fromEntries([...merged].filter(([, value]) => value !== null));
}

function mergeContent(content: Content, changes: Fields): Content {
  if (changes.type !== undefined && changes.type !== content.type) {
    throw new Refusal('invalid-input', msg('An item cannot change its type.'));
  }
  // Down to each text of each language in `translations`.
  const kept = merge(content, changes, 2);
  const result = parse(contentSchema, kept);

  // Dropping a misspelt field would report success for a change that was never made.
  const known = {
    ...content,
    ...result,
    ...(DESCRIPTORS[content.type].secondTexts && { translations: {} }),
  };
  const unknown = Object.keys(kept).find((name) => !(name in known));
  if (unknown)
    throw new Refusal(
      'invalid-input',
      msg('The content has no field "{field}".', { field: unknown }),
    );
  return result;
}

function refusePastDate(content: Content, timeZone: string, now: number): void {
  if (content.scheduleType === 'now' || !content.scheduledDate) return;
  if (content.scheduledDate < localDateAt(now, timeZone)) {
    throw new Refusal('invalid-input', CONTENT_MESSAGES.startInPast);
  }
}

function buildItem(
  source: Omit<NewItem, 'content'> & {
    id: string;
    content: Content;
    addedAt?: string;
    groupIds?: string[];
  },
  timeZone: string,
  now: number,
): FeedItem {
  const updatedAt = new Date(now).toISOString();
  const { id, content, groupIds, expiresAt, status = 'active', addedAt = updatedAt } = source;

  const start = startOf(content, timeZone);
  if (expiresAt && Date.parse(expiresAt) <= start) {
    throw new Refusal('invalid-input', CONTENT_MESSAGES.endBeforeStart);
  }

  const board = showsMenu(content) && groupIds && { groupIds };
  return {
    id,
    content: { ...content, ...board, id, status, createdAt: addedAt, updatedAt },
    order: 0,
    status,
    addedAt,
    ...(content.scheduleType === 'later' && { scheduledFor: new Date(start).toISOString() }),
    ...(expiresAt && { expiresAt }),
  };
}
