import type { z } from 'zod';
import { isRefusalCode, Refusal, refusalMessage, type RefusalCode } from './refusal.ts';

// Zod's own wording does not say which field it means.
const describeIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys') return `There is no field "${issue.keys[0]}".`;
  const field = issue.path?.map(String).join('.');
  return field
    ? `The field "${field}" is missing or not valid.`
    : 'The request must be a JSON object.';
};

/** The value as the schema reads it, or a `Refusal` that names the first fault. */
export function parse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { error: describeIssue });
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  const code: unknown = issue?.code === 'custom' ? issue.params?.refusal : undefined;
  throw new Refusal(isRefusalCode(code) ? code : 'invalid-input', issue?.message);
}

/** Options for `refine` that make `parse` answer with this code. */
export function refuseAs(code: RefusalCode): z.core.$ZodCustomParams {
  return { error: refusalMessage(code), params: { refusal: code } };
}
