import { contentSchema } from '#shared/content/content-schema.ts';
import type { Content } from '#shared/content/content.ts';
import type { Draft, Fields, MediaField } from './draft.ts';
import { BLANK_SCHEDULE, scheduleOf } from './schedule-draft.ts';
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

/** The content without its schedule, and with a stand-in address for each file that has none yet. */
export function checkableContentOf(fields: Fields): Content {
  return contentOf(
    { ...fields, ...BLANK_SCHEDULE },
    (name) => fields[name] && (fields[name].url ?? 'to be uploaded'),
  );
}

export interface Fault {
  field: PropertyKey | undefined;
  message: string;
}

/** Checked before any upload, so that nobody waits for 100 MB to learn of a missing title. */
export function faultsOf(draft: Draft, now: number): Fault[] {
  const { fields, timeZone } = draft;
  const issues = contentSchema.safeParse(checkableContentOf(fields)).error?.issues ?? [];
  const faults = issues.map(({ path, message }): Fault => ({ field: path[0], message }));
  const scheduleFault = scheduleFaultOf(draft, timeZone, now);
  return scheduleFault ? [...faults, scheduleFault] : faults;
}
