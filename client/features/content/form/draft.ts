import type { Files } from '#client/content-types/editor.ts';
import { EDITORS } from '#client/content-types/editors.ts';
import { usableIn, type FormField } from '#client/content-types/form/fields.ts';
import type { ListedFile, MediaChoice } from '#client/content-types/form/fields.ts';
import type { ContentType } from '#shared/content/content.ts';
import { readSecondTextName, spreadSecondTexts } from '#shared/content/second-texts.ts';
import { defaultTheme } from '#shared/content/themes.ts';
import type { Refusal } from '#shared/core/refusal.ts';
import type { Feed, FeedItem } from '#shared/feed/feed.ts';
import { titleFromFileName } from '#shared/content/file-names.ts';
import type { MediaPurpose } from '#shared/media/rules.ts';
import type { StoredStatus } from '#shared/schedule/on-air.ts';
import {
  BLANK_SCHEDULE,
  scheduleDraftOf,
  type ScheduleDraft,
} from '#client/common/schedule/schedule-draft.ts';

/** What the controls hold, valid or not. The other names are the editor's, and second texts'. */
export interface Fields extends ScheduleDraft, Record<string, unknown> {
  type: ContentType;
  title: string;
}

type Home = Pick<Feed, 'id' | 'timeZone'>;

export interface Draft {
  /** The feed that it was begun in, and the only one that it can be saved to. */
  feedId: string;
  /** Absent for a new item. */
  itemId?: string;
  status: StoredStatus;
  /** The zone in which the fields' dates and times are written. */
  timeZone: string;
  /** The fields as they were when the form opened. */
  initial: Fields;
  fields: Fields;
}

/** An object with a value for each field of the type's editor. */
export function mapFields(
  type: ContentType,
  valueOf: (field: FormField, name: string) => unknown,
): Record<string, unknown> {
  const fields = Object.entries(EDITORS[type].fields);
  return Object.fromEntries(fields.map(([name, field]) => [name, valueOf(field, name)]));
}

/** The fields that have names such as `translations.fr.title`. */
export function secondTextsIn(fields: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, text]) =>
      readSecondTextName(name) && typeof text === 'string' ? [[name, text]] : [],
    ),
  );
}

export function newDraft(
  type: ContentType,
  { id: feedId, timeZone }: Home,
  hasBrand = false,
): Draft {
  const own = mapFields(type, ({ blank }, name) =>
    name === 'theme' ? defaultTheme(hasBrand) : blank,
  );
  const fields = { type, title: '', ...own, ...BLANK_SCHEDULE };
  return { feedId, status: 'active', timeZone, initial: fields, fields };
}

export function filledFrom(files: Files | undefined, draft: Draft): Draft {
  if (!files) return draft;
  const { fields } = draft;
  const filled = EDITORS[fields.type].takes?.fill(files);
  return { ...draft, fields: { ...fields, title: titleFromFileName(files[0].name), ...filled } };
}

/** A new item of another type, with the schedule and every field that the two have in common. */
export function carriedTo(type: ContentType, draft: Draft): Draft {
  const blank = newDraft(type, { id: draft.feedId, timeZone: draft.timeZone });
  const common = Object.entries(draft.fields).filter(([name]) => name in blank.fields);
  const fields = { ...Object.fromEntries(common), ...secondTextsIn(draft.fields), type };
  return { ...blank, fields: { ...blank.fields, ...fields } };
}

export function draftOf(item: FeedItem, { id: feedId, timeZone }: Home): Draft {
  const { id, status, content } = item;
  const { type, title } = content;
  const saved: Record<string, unknown> = content;
  const own = mapFields(type, (field, name) => field.load(saved[name]));
  const fields = {
    type,
    title,
    ...own,
    ...secondTextsIn(spreadSecondTexts(content)),
    ...scheduleDraftOf(item, timeZone),
  };
  return { feedId, itemId: id, status, timeZone, initial: fields, fields };
}

export interface ChosenFile extends MediaChoice {
  /** Of its field. */
  name: string;
  purpose: MediaPurpose;
  /** In a field that holds a list, its id and its place among the files that are not left out. */
  listed?: { id: string; index: number };
}

function chosenIn(value: unknown, name: string, purpose: MediaPurpose): ChosenFile[] {
  if (!Array.isArray(value)) return value ? [{ ...(value as MediaChoice), name, purpose }] : [];
  return usableIn(value as ListedFile[]).map(({ id, file, url }, index) => ({
    file,
    url,
    name,
    purpose,
    listed: { id, index },
  }));
}

export function chosenFilesOf(fields: Fields): ChosenFile[] {
  return Object.entries(EDITORS[fields.type].fields).flatMap(([name, { purpose }]) =>
    purpose ? chosenIn(fields[name], name, purpose) : [],
  );
}

/** The fields with each chosen file changed. Only a file in a list can have a fault. */
export function withFiles(
  fields: Fields,
  changesTo: (chosen: ChosenFile) => Partial<ListedFile> | undefined,
): Fields {
  const files = chosenFilesOf(fields);
  const changed = [...new Set(files.map(({ name }) => name))].map((name) => {
    const own = files.filter((chosen) => chosen.name === name);
    const changes = new Map(own.map((chosen) => [chosen.listed?.id, changesTo(chosen)]));
    const change = (choice: Partial<ListedFile>): Partial<ListedFile> =>
      changes.get(choice.id) ? { ...choice, ...changes.get(choice.id) } : choice;
    const value = fields[name] as MediaChoice | ListedFile[];
    return [name, Array.isArray(value) ? value.map(change) : change(value)] as const;
  });
  return { ...fields, ...Object.fromEntries(changed) };
}

/** If the server no longer has an upload, the next try sends the file again. */
export function forRetry(draft: Draft, refusal: Refusal): Draft {
  if (refusal.code !== 'media-not-found') return draft;
  const fields = withFiles(
    draft.fields,
    ({ file }) => file && { url: undefined, media: undefined },
  );
  return { ...draft, fields };
}

export function isChanged({ initial, fields }: Draft): boolean {
  return Object.keys(fields).some((name) => (fields[name] ?? '') !== (initial[name] ?? ''));
}
