import { MongoInstance } from 'mongodb-memory-server';

export const REPLICA_SET = 'vitrine';
/**
 * A checkpoint rewrites whole pages of every table that changed, and mongod's one a minute wears out
 * a memory card. Writes are safe in the journal meanwhile, and are replayed from it after a crash.
 */
export const CHECKPOINT_SECONDS = 300;
/**
 * Replay can take about as long as the writes did. One that is cut short begins again from the same
 * checkpoint, so a limit that is too low would keep the database down for good.
 */
const RECOVERY_LIMIT_MS = 5 * CHECKPOINT_SECONDS * 1000;

export interface MongodOptions {
  binary: string;
  folder: string;
  keyFile: string;
  port: number;
}

const SERVER_PARAMETERS = [
  // Without this, any local account may create the first user.
  'enableLocalhostAuthBypass=false',
  // A set of one has nobody to hand over to, so there is nothing to wait for when stopping.
  'shutdownTimeoutMillisForSignaledShutdown=0',
  // It writes to disk around the clock, which wears out a small computer's memory card.
  'diagnosticDataCollectionEnabled=false',
  // So does a write every 10 s while idle, which only tells other members and shards the time.
  'writePeriodicNoops=false',
];

/** One run of the mongod process. */
export class Mongod extends MongoInstance {
  /** The last thing that it complained of. */
  complaint?: string;
  /** The series of the data, if that is why it would not start. */
  neededSeries?: string;
  /** What follows a fatal complaint is only a stack trace. */
  private hasGivenUp = false;

  constructor({ binary, folder, keyFile, port }: MongodOptions) {
    // The library would otherwise warn that the program is not the version it would download.
    process.env.MONGOMS_SYSTEM_BINARY_VERSION_CHECK = 'false';
    super({
      binary: { systemBinary: binary },
      spawn: {
        // Ctrl-C must not reach mongod before the server has finished with it.
        detached: true,
        // With rseq=0, which MongoDB's Docker image sets, it refuses Linux 6.19 and later.
        env: { ...process.env, GLIBC_TUNABLES: 'glibc.pthread.rseq=1' },
      },
      instance: {
        ip: '127.0.0.1',
        port,
        dbPath: folder,
        storageEngine: 'wiredTiger',
        auth: true,
        launchTimeout: RECOVERY_LIMIT_MS,
        // Given as arguments, the replica set is stopped by a signal, which needs no credentials.
        args: [
          `--replSet=${REPLICA_SET}`,
          `--keyFile=${keyFile}`,
          '--oplogSize=512',
          '--wiredTigerCacheSizeGB=0.5',
          `--syncdelay=${CHECKPOINT_SECONDS}`,
          ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
          ...SERVER_PARAMETERS.map((parameter) => `--setParameter=${parameter}`),
        ],
      },
    });
  }

  // The library stops mongod when its log has words like "address already in use". Slow queries
  // are logged with users' text in them, so only the process's own exit may count as a failure.
  protected override checkErrorInLine(output: string): void {
    for (const line of output.split('\n')) {
      if (this.hasGivenUp) return;
      this.hasGivenUp = line.includes('"s":"F"');
      const isPlainText = !line.includes('"');
      if (line && (isPlainText || /"s":"[EF]"/.test(line))) {
        this.complaint = /"(?:error|errmsg)":"([^"]+)/.exec(line)?.[1] ?? line.slice(0, 300);
        this.neededSeries = /Wrong mongod version.*?version: \\"(\d+\.\d+)/.exec(line)?.[1];
      }
    }
  }
}
