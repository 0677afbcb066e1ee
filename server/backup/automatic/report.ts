import { hostname } from 'node:os';
import { operatorAddress } from '#server/platform/runtime/mail.ts';
import type { Metrics } from '#server/platform/runtime/metrics.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import { readBackupStatus, recordFailure, recordMailed, type BackupStatus } from './status.ts';

export type Dependencies = Pick<ServiceContext, 'config' | 'log' | 'database' | 'mailer'> & {
  metrics: Metrics;
};

/** Adds the metrics, and gives the function that tells the operator of a failure. */
export function createReporter(
  dependencies: Dependencies,
): (at: Date, reason: string) => Promise<void> {
  const { config, log, database, mailer, metrics } = dependencies;
  const { db } = database;

  // Asking a database that is away would outlast the scraper's patience.
  const fromStatus = (pick: (status: BackupStatus) => number) => async (): Promise<number> =>
    (await database.isReachable()) ? pick(await readBackupStatus(db)) : NaN;
  metrics.gauge(
    'vitrine_backup_newest_timestamp_seconds',
    'When the newest automatic backup was begun, or 0.',
    fromStatus(({ newest }) => (newest?.at.getTime() ?? 0) / 1000),
  );
  metrics.gauge(
    'vitrine_backup_failing',
    '1 while automatic backups fail, else 0.',
    fromStatus(({ failure }) => (failure ? 1 : 0)),
  );
  const count = metrics.counter('vitrine_backup_failures_total', 'Automatic backups that failed.');

  return async (at, reason) => {
    log.error({ reason }, 'backup failed');
    count();
    const isMailed = await recordFailure(db, at, reason);
    if (isMailed) return;

    const { newest } = await readBackupStatus(db);
    const isSent = await mailer.trySend({
      to: operatorAddress(config),
      subject: `${config.SERVICE_NAME}: the backup failed`,
      text: [
        `The automatic backup failed on ${hostname()}.`,
        reason,
        newest ? `The last one that worked was ${newest.path}` : 'None has been made here yet.',
        'It will be tried again. No more mail about this is sent until one has worked.',
      ].join('\n\n'),
    });
    if (isSent) await recordMailed(db);
  };
}
