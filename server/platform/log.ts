import { destination, pino, type Logger } from 'pino';
import type { Config } from './config.ts';

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to messages for a person. */
export function createLog(level: Config['LOG_LEVEL']): Log {
  return pino({ level, timestamp: pino.stdTimeFunctions.isoTime }, destination(2));
}
