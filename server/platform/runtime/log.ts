import { destination, pino, type Logger } from 'pino';
import type { Config } from './config.ts';
import { describeError, safeMessageOf } from './safe-errors.ts';

export type Log = Logger;

/**
 * JSON lines on standard error, which leaves standard output to messages for a person. An error
 * goes in `err`, or just its message in `reason`: those two fields are cleared of secrets.
 */
export function createLog(level: Config['LOG_LEVEL']): Log {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: describeError, reason: safeMessageOf },
    },
    destination(2),
  );
}
