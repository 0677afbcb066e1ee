import type { z } from 'zod';
import { msg, verbatim, type Message, type Written } from './message.ts';
import { isRefusalCode, Refusal, refusalMessage, type RefusalCode } from './refusal.ts';

/** A schema's error text. Zod carries only strings, so the message travels through it as JSON. */
export function fault<Text extends string>(...written: Written<Text> | [message: Message]): string {
  return JSON.stringify(msg<Text>(...written));
}

/** An issue in Zod's own words, from a schema with no `fault` for it, is left as it is. */
export function reasonOf({ message }: z.core.$ZodIssue): Message {
  return message.startsWith('{"source"') ? (JSON.parse(message) as Message) : verbatim(message);
}

// Zod's own wording does not say which field it means.
const describeIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys')
    return fault('There is no field "{field}".', { field: String(issue.keys[0]) });
  const field = issue.path?.map(String).join('.');
  return field
    ? fault('The field "{field}" is missing or not valid.', { field })
    : fault('The request must be a JSON object.');
};

/** The value as the schema reads it, or a `Refusal` that names the first fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  const code: unknown = issue?.code === 'custom' ? issue.params?.refusal : undefined;
  throw new Refusal(isRefusalCode(code) ? code : 'invalid-input', issue && reasonOf(issue));
}

/** Options for `refine` that make `parse` answer with this code. */
export function refuseAs(code: RefusalCode): z.core.$ZodCustomParams {
  return { error: fault(refusalMessage(code)), params: { refusal: code } };
}
