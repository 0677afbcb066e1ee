import { z } from 'zod';
import { scheduleSchema } from '../schedule/schedule.ts';
import { CONTENT_TYPES, DESCRIPTORS, type Content, type ContentType } from './content.ts';
import { CONTENT_MESSAGES } from './messages.ts';
import { SCHEMA_PARTS } from './schema-parts.ts';

/** Accepts any content type, each by the schema that `adapt` makes of its own. */
export function anyContentSchema<Output extends Content>(
  adapt: (schema: z.ZodObject, type: ContentType) => z.ZodObject = (schema) => schema,
): z.ZodType<Output> {
  const options = CONTENT_TYPES.map((type) => {
    const fields = DESCRIPTORS[type].schema(SCHEMA_PARTS);
    return adapt(z.object({ type: z.literal(type), ...fields, ...scheduleSchema.shape }), type);
  });
  const names = CONTENT_TYPES.map((type) => `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`);
  const message = `The content must be ${names.slice(0, -1).join(', ')} or ${names.at(-1)}.`;
  return z.discriminatedUnion(
    'type',
    options as [z.ZodObject],
    message,
  ) as z.ZodType as z.ZodType<Output>;
}

export const contentSchema = anyContentSchema<Content>().superRefine((content, context) => {
  if (content.scheduleType !== 'later') return;
  const message = CONTENT_MESSAGES.startMissing;
  if (!content.scheduledDate)
    context.addIssue({ code: 'custom', path: ['scheduledDate'], message });
  if (!content.scheduledTime && DESCRIPTORS[content.type].needsStartTime) {
    context.addIssue({ code: 'custom', path: ['scheduledTime'], message });
  }
});
