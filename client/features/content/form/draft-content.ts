import { contentSchema, type Content } from '#shared/feed/content.ts';
import { CONTENT_MESSAGES } from '#shared/feed/messages.ts';
import type { Draft, Fields, MediaField } from './draft.ts';

/** The fields in the shape of content, not yet checked. */
export function contentOf(
  fields: Fields,
  urlOf = (name: MediaField): string | undefined => fields[name]?.url,
): Content {
  const { type, title, body, description, theme, scheduleType } = fields;
  const schedule = {
    scheduleType,
    scheduledDate: (scheduleType === 'later' && fields.scheduledDate) || undefined,
    scheduledTime: (scheduleType !== 'now' && fields.scheduledTime) || undefined,
  };
  if (type === 'video') {
    return {
      type,
      title,
      description,
      videoFile: urlOf('videoFile') ?? '',
      thumbnail: urlOf('thumbnail'),
      ...schedule,
    };
  }
  const durationSeconds = fields.durationSeconds.trim()
    ? Number(fields.durationSeconds)
    : undefined;
  if (type === 'image') {
    const imageFile = urlOf('imageFile') ?? '';
    return { type, title, imageFile, fit: fields.fit, durationSeconds, ...schedule };
  }
  return {
    type,
    title,
    body,
    theme,
    backgroundImage: urlOf('backgroundImage') ?? '',
    durationSeconds,
    ...schedule,
  };
}

/** Only what the user changed, so that a colleague's edit of another field survives. */
export function changesOf({ initial, fields }: Draft): Record<string, unknown> {
  const before: Record<string, unknown> = contentOf(initial);
  // A new kind of schedule goes with its date and time, which would not fit another kind.
  const isRescheduled = fields.scheduleType !== initial.scheduleType;
  const changed = Object.entries(contentOf(fields)).filter(
    ([name, value]) => value !== before[name] || (isRescheduled && name.startsWith('schedule')),
  );
  return Object.fromEntries(changed.map(([name, value]) => [name, value ?? null]));
}

export interface Fault {
  field: PropertyKey | undefined;
  message: string;
}

/** Checked before any upload, so that nobody waits for 100 MB to learn of a missing title. */
export function faultsOf({ initial, fields }: Draft, today: string): Fault[] {
  const content = contentOf(fields, (name) => fields[name] && 'to be uploaded');
  const issues = contentSchema.safeParse(content).error?.issues ?? [];
  const faults = issues.map(({ path, message }): Fault => ({ field: path[0], message }));

  const { scheduledDate } = content;
  if (scheduledDate && scheduledDate !== initial.scheduledDate && scheduledDate < today) {
    faults.push({ field: 'scheduledDate', message: CONTENT_MESSAGES.startInPast });
  }
  return faults;
}
