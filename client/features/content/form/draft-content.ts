import { contentSchema, type Content } from '#shared/feed/content.ts';
import type { ItemChanges } from '#shared/feed/operation.ts';
import type { Draft, Fields, MediaField } from './draft.ts';
import { BLANK_SCHEDULE, expiryOf, scheduleOf } from './schedule-draft.ts';
import { scheduleFaultOf } from './schedule-faults.ts';

/** The fields in the shape of content, not yet checked. */
export function contentOf(
  fields: Fields,
  urlOf = (name: MediaField): string | undefined => fields[name]?.url,
): Content {
  const { type, title, body, description, theme, groups } = fields;
  const productId = fields.productId || undefined;
  const schedule = scheduleOf(fields);
  if (type === 'video') {
    return {
      type,
      title,
      description,
      videoFile: urlOf('videoFile') ?? '',
      thumbnail: urlOf('thumbnail'),
      productId,
      ...schedule,
    };
  }
  const durationSeconds = fields.durationSeconds.trim()
    ? Number(fields.durationSeconds)
    : undefined;
  if (type === 'menu') return { type, title, groups, theme, durationSeconds, ...schedule };
  if (type === 'image') {
    const imageFile = urlOf('imageFile') ?? '';
    return { type, title, imageFile, fit: fields.fit, durationSeconds, productId, ...schedule };
  }
  return {
    type,
    title,
    body,
    theme,
    backgroundImage: urlOf('backgroundImage') ?? '',
    durationSeconds,
    productId,
    ...schedule,
  };
}

/** Only what the user changed, so that a colleague's edit of another field survives. */
export function changesOf({ initial, fields, timeZone }: Draft): ItemChanges {
  const before: Record<string, unknown> = contentOf(initial);
  // A new kind of schedule replaces every field of the old, including any that the form never showed.
  const replaced = fields.scheduleType === initial.scheduleType ? {} : scheduleOf(fields);
  const changed = Object.entries(contentOf(fields))
    .filter(
      ([name, value]) => name in replaced || JSON.stringify(value) !== JSON.stringify(before[name]),
    )
    .map(([name, value]): [string, unknown] => [name, value ?? null]);
  const expiresAt = expiryOf(fields, timeZone);
  return {
    ...(changed.length > 0 && { content: Object.fromEntries(changed) }),
    ...(expiresAt !== expiryOf(initial, timeZone) && { expiresAt: expiresAt ?? null }),
  };
}

export interface Fault {
  field: PropertyKey | undefined;
  message: string;
}

/** Checked before any upload, so that nobody waits for 100 MB to learn of a missing title. */
export function faultsOf(draft: Draft, now: number): Fault[] {
  const { fields, timeZone } = draft;
  const unscheduled = contentOf(
    { ...fields, ...BLANK_SCHEDULE },
    (name) => fields[name] && 'to be uploaded',
  );
  const issues = contentSchema.safeParse(unscheduled).error?.issues ?? [];
  const faults = issues.map(({ path, message }): Fault => ({ field: path[0], message }));
  const scheduleFault = scheduleFaultOf(draft, timeZone, now);
  return scheduleFault ? [...faults, scheduleFault] : faults;
}
