import { RateLimiterMongo, RateLimiterRes } from 'rate-limiter-flexible';
import type { Message } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { digest } from '../runtime/random.ts';
import type { Database } from './database.ts';

export interface RateRule {
  name: string;
  attempts: number;
  perSeconds: number;
  /** In place of the usual words of a refusal. */
  message?: Message;
}

export interface RateLimit {
  /** Counts an attempt, and refuses it when the key has had its share. */
  spend: (key: string) => Promise<void>;
  /** Takes back one attempt that turned out not to count. */
  refund: (key: string) => Promise<unknown>;
  reset: (key: string) => Promise<unknown>;
}

/** A refusal that knows when it ends. */
export class Lockout extends Refusal {
  readonly seconds: number;

  constructor(milliseconds: number, message?: Message) {
    super('too-many-requests', message);
    this.seconds = Math.ceil(milliseconds / 1000);
  }
}

export type CreateRateLimit = (rule: RateRule) => RateLimit;

/** Counts are kept in MongoDB, so they hold across restarts and server processes. */
export async function openRateLimits({ connection }: Database): Promise<CreateRateLimit> {
  const store = { storeClient: connection, tableName: 'rate_limits', disableIndexesCreation: true };
  await new RateLimiterMongo({ ...store, points: 1, duration: 1 }).createIndexes();

  return ({ name, attempts, perSeconds, message }) => {
    const limiter = new RateLimiterMongo({
      ...store,
      keyPrefix: name,
      points: attempts,
      duration: perSeconds,
    });
    return {
      async spend(key) {
        try {
          await limiter.consume(digest(key));
        } catch (error) {
          throw error instanceof RateLimiterRes ? new Lockout(error.msBeforeNext, message) : error;
        }
      },
      refund: (key) => limiter.reward(digest(key)),
      reset: (key) => limiter.delete(digest(key)),
    };
  };
}
