import { gatherSecondTexts, spreadSecondTexts } from '#shared/content/second-texts.ts';
import { editableValuesOf } from '#shared/feed/apply-operation.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { ItemChanges } from '#shared/feed/operation.ts';
import { checkableContentOf, contentOf } from './draft-content.ts';
import { draftOf, type Draft, type Fields } from './draft.ts';
import { BLANK_SCHEDULE, expiryOf, scheduleOf } from '#client/common/schedule/schedule-draft.ts';

/**
 * The name of a field, or `schedule`, which is saved whole: one person's start with another's end
 * is a schedule that neither chose.
 */
export type Part = string;

function partsThatDiffer(one: Fields, other: Fields, timeZone: string): Part[] {
  const partsOf = (fields: Fields): Record<string, unknown> => ({
    ...spreadSecondTexts(checkableContentOf(fields)),
    schedule: [scheduleOf(fields), expiryOf(fields, timeZone)],
  });
  const [ones, others] = [partsOf(one), partsOf(other)];
  return Object.keys({ ...ones, ...others }).filter(
    (part) => JSON.stringify(ones[part]) !== JSON.stringify(others[part]),
  );
}

const changedParts = ({ initial, fields, timeZone }: Draft): Part[] =>
  partsThatDiffer(initial, fields, timeZone);

/** Only what the user changed, so that a colleague's edit of another part survives. */
export function changesOf(draft: Draft): ItemChanges {
  const { fields, timeZone } = draft;
  const parts = changedParts(draft);
  const hasSchedule = parts.includes('schedule');
  const values = spreadSecondTexts(contentOf(fields));
  const changed = parts
    .flatMap((part) => (part === 'schedule' ? Object.keys(scheduleOf(fields)) : part))
    .map((name): [string, unknown] => [name, values[name] ?? null]);
  return {
    ...(changed.length > 0 && { content: gatherSecondTexts(Object.fromEntries(changed)) }),
    ...(hasSchedule && { expiresAt: expiryOf(fields, timeZone) ?? null }),
  };
}

/** What `changes` would replace in the item as it is now known. */
export function replacedBy(changes: ItemChanges, item: FeedItem): Record<string, unknown> {
  const values = editableValuesOf(item);
  const names = Object.keys(spreadSecondTexts(changes.content ?? {}));
  if ('expiresAt' in changes) names.push('expiresAt');
  return Object.fromEntries(names.map((name) => [name, values[name] ?? null]));
}

interface Comparison {
  /** What someone else has changed since the form opened, and the form does not show. */
  theirs: Part[];
  /** Those of them that the form has changed too, and that saving would replace. */
  clashes: Part[];
  /** The draft with their changes in place of its own. */
  withTheirs: Draft;
}

export function compareWithSaved(draft: Draft, saved: FeedItem): Comparison {
  const { feedId, initial, fields, timeZone } = draft;
  const stored = draftOf(saved, { id: feedId, timeZone }).fields;
  const unlike = partsThatDiffer(fields, stored, timeZone);
  const theirs = partsThatDiffer(initial, stored, timeZone).filter((part) => unlike.includes(part));
  const isTheirs = (name: string): boolean =>
    theirs.some((part) => part === (name in BLANK_SCHEDULE ? 'schedule' : name));
  // A second text that they removed is among the form's names only.
  const names = Object.keys({ ...initial, ...stored }).filter(isTheirs);
  const taken = Object.fromEntries(names.map((name) => [name, stored[name]]));
  return {
    theirs,
    clashes: changedParts(draft).filter((part) => theirs.includes(part)),
    withTheirs: { ...draft, initial: { ...initial, ...taken }, fields: { ...fields, ...taken } },
  };
}
