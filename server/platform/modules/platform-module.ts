import { createChanges } from '../db/change-stream.ts';
import { isDatabaseAway } from '../db/database.ts';
import { openRateLimits } from '../db/rate-limit.ts';
import { HOUR_MS } from '../db/repeat.ts';
import { abortAbandoned } from '../db/transaction.ts';
import { createOriginFor } from '../http/own-origin.ts';
import { createDisk } from '../runtime/disk.ts';
import { createFetchAddress } from '../runtime/fetch-address.ts';
import { createMailer } from '../runtime/mail.ts';
import { createScratch } from '../runtime/scratch.ts';
import type { Foundation, Module, Platform } from './module.ts';

type Services = Omit<Platform, keyof Foundation>;

export async function platformModule(foundation: Foundation): Promise<Module<Services>> {
  const { config, log, database, addresses } = foundation;
  const disk = createDisk(config, log);
  const scratch = createScratch(config.DATA_DIR);
  const mailer = createMailer(config, log);

  // A hosted database may forbid this. It then ends such transactions itself, only later.
  let hasWarned = false;
  const tryToAbort = (): Promise<void> =>
    abortAbandoned(database.db).catch((error: unknown) => {
      if (hasWarned || isDatabaseAway(error)) return;
      hasWarned = true;
      log.warn({ err: error }, 'cannot abort abandoned transactions');
    });

  return {
    services: {
      disk,
      scratch,
      mailer,
      fetchAddress: createFetchAddress(config.FETCH_ALLOW),
      changes: createChanges(database.db, log),
      createRateLimit: await openRateLimits(database),
      originFor: createOriginFor(config.PUBLIC_URL, addresses),
    },
    collections: {
      backup_status: 'no-business-data',
      leases: 'no-business-data',
      meta: 'no-business-data',
      rate_limits: 'expires',
      requests: 'expires',
      unfinished_restore: 'no-business-data',
    },
    eraseBusiness: null,
    mediaInUse: null,
    chores: [
      { name: 'abort abandoned', everyMs: 1000, run: tryToAbort },
      { name: 'watch disk', everyMs: 10_000, run: disk.watch },
      { name: 'sweep outbox', everyMs: HOUR_MS, run: mailer.sweepOutbox },
      { name: 'sweep scratch', everyMs: HOUR_MS, run: scratch.sweep },
    ],
  };
}
