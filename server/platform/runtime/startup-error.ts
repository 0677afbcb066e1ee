/** A reason not to start that the operator can fix. Its message is one line: cause, then remedy. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ').trim();
}

/** Node's errors carry a name such as `EADDRINUSE` in this field, and MongoDB's a number. */
export function codeOf(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
