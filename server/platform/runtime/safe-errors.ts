import { codeOf, messageOf } from './startup-error.ts';

const MAX_CAUSES = 3;

// Libraries put the value that they object to in quotes or braces. Since the value may hold
// those too, nothing after its start can be trusted.
const QUOTED_REST = /(?:[{"`]|(?<!\w)'|\b[\w+]+:\/\/).*/;
const BARE_VALUE = /\S+[=@]\S+|[\w%+-]{32,}/g;

export interface SafeError {
  type: string;
  message: string;
  code?: string | number;
  stack?: string[];
  cause?: SafeError;
}

/** An error's message, less whatever in it could be a password, a token or a stored value. */
export function safeMessageOf(error: unknown): string {
  return messageOf(error).replace(QUOTED_REST, '[hidden]').replace(BARE_VALUE, '[hidden]');
}

function framesOf({ stack = '', message }: Error): string[] {
  const lines = stack.replace(message, '').split('\n');
  return lines.filter((line) => line.startsWith('    at ')).map((line) => line.trim());
}

/** Takes named fields only: the others hold such things as a request's body or a duplicate key. */
export function describeError(error: unknown, depth = 0): SafeError {
  const message = safeMessageOf(error);
  if (!(error instanceof Error)) return { type: typeof error, message };

  const code = codeOf(error);
  const hasCause = error.cause !== undefined && depth < MAX_CAUSES;
  return {
    type: error.name,
    message,
    code: typeof code === 'string' || typeof code === 'number' ? code : undefined,
    stack: framesOf(error),
    cause: hasCause ? describeError(error.cause, depth + 1) : undefined,
  };
}
