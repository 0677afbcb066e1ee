import { t } from '#client/ui/language/t.ts';
import { contentSchema } from '#shared/content/content-schema.ts';
import type { Content } from '#shared/content/content.ts';
import { gatherSecondTexts } from '#shared/content/second-texts.ts';
import { reasonOf } from '#shared/core/parse.ts';
import { isBlank } from '#shared/core/text.ts';
import { mapFields, secondTextsIn, withFiles, type Draft, type Fields } from './draft.ts';
import { BLANK_SCHEDULE, scheduleOf } from '#client/common/schedule/schedule-draft.ts';
import { scheduleFaultOf } from '#client/common/schedule/schedule-faults.ts';

/** The fields in the shape of content, not yet checked. */
export function contentOf(fields: Fields): Content {
  const own = mapFields(fields.type, (field, name) => field.save(fields[name]));
  const written = Object.entries(secondTextsIn(fields)).filter(([, text]) => !isBlank(text));
  const translations = gatherSecondTexts(Object.fromEntries(written));
  return { type: fields.type, ...own, ...translations, ...scheduleOf(fields) } as Content;
}

/** The content with samples in place of what has not been typed yet. */
export function previewContentOf(fields: Fields): Content {
  const own = mapFields(fields.type, (field, name) =>
    field.preview ? field.preview(fields[name]) : field.save(fields[name]),
  );
  return { ...contentOf(fields), ...own };
}

/** The content without its schedule, and with a stand-in address for each file that has none yet. */
export function checkableContentOf(fields: Fields): Content {
  const uploaded = withFiles(fields, ({ url = 'to be uploaded' }) => ({ url }));
  return contentOf({ ...uploaded, ...BLANK_SCHEDULE });
}

export interface Fault {
  field: PropertyKey | undefined;
  message: string;
}

/** Checked before any upload, so that nobody waits for 100 MB to learn of a missing title. */
export function faultsOf(draft: Draft, now: number): Fault[] {
  const { fields, timeZone } = draft;
  const issues = contentSchema.safeParse(checkableContentOf(fields)).error?.issues ?? [];
  const faults = issues.map((issue): Fault => ({
    field: issue.path[0] === 'translations' ? issue.path.join('.') : issue.path[0],
    message: t(reasonOf(issue)),
  }));
  const scheduleFault = scheduleFaultOf(draft, timeZone, now);
  return scheduleFault
    ? [...faults, { ...scheduleFault, message: t(scheduleFault.message) }]
    : faults;
}
