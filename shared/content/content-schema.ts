import { z } from 'zod';
import { fault } from '../core/parse.ts';
import { scheduleSchema } from '../schedule/schedule.ts';
import { CONTENT_TYPES, DESCRIPTORS, type Content, type ContentType } from './content.ts';
import { CONTENT_MESSAGES } from './messages.ts';
import { SCHEMA_PARTS } from './schema-parts.ts';
import { secondTextsShape } from './second-texts-schema.ts';

/** Accepts any content type, each by the schema that `adapt` makes of its own. */
export function anyContentSchema<Output extends Content>(
  adapt: (schema: z.ZodObject, type: ContentType) => z.ZodObject = (schema) => schema,
): z.ZodType<Output> {
  const options = CONTENT_TYPES.map((type) => {
    const fields = { ...DESCRIPTORS[type].schema(SCHEMA_PARTS), ...secondTextsShape(type) };
    return adapt(z.object({ type: z.literal(type), ...fields, ...scheduleSchema.shape }), type);
  });
  return z.discriminatedUnion(
    'type',
    options as [z.ZodObject],
    fault('The content must be an announcement, a video, an image or a menu.'),
  ) as z.ZodType as z.ZodType<Output>;
}

function withoutEmptyTranslations(content: Content): Content {
  const { translations = {}, ...rest } = content;
  return Object.keys(translations).length > 0 ? content : rest;
}

export const contentSchema = anyContentSchema<Content>()
  .overwrite(withoutEmptyTranslations)
  .superRefine((content, context) => {
    if (content.scheduleType !== 'later') return;
    const message = fault(CONTENT_MESSAGES.startMissing);
    if (!content.scheduledDate)
      context.addIssue({ code: 'custom', path: ['scheduledDate'], message });
    if (!content.scheduledTime && DESCRIPTORS[content.type].needsStartTime) {
      context.addIssue({ code: 'custom', path: ['scheduledTime'], message });
    }
  });
