import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Config } from '#server/platform/runtime/config.ts';
import { DATABASE_RESERVE_MB } from '#server/platform/runtime/disk.ts';
import { codeOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { archiveName, backupFolder } from '../backup.ts';
import { describeSize } from '../progress.ts';
import { oldestFirst } from './schedule.ts';
import type { BackupStatus } from './status.ts';

const KEPT = 7;

/** What two of the largest uploads need at once. Older archives give way to it. */
const UPLOAD_ROOM_BYTES = 1024 * MEGABYTE;
/** With room for this many more, archives are too small to be what fills the disk. */
const AMPLE_ARCHIVES = 10;

/** Orders are refused at the reserve, so the data must have room to grow beside a large archive. */
const GROWING_ROOM_BYTES = 512 * MEGABYTE;

export interface Archive {
  path: string;
  at: Date;
}

/** The automatic archives of one installation. No other file in the folder is ever touched. */
export interface Folder {
  /** Archives come oldest first. A folder that cannot be read has none, and `prepare` says why. */
  list: () => Promise<{ archives: Archive[]; partials: string[] }>;
  /** Gives the path for a new archive. */
  prepare: (last: BackupStatus['newest']) => Promise<string>;
  isOnDataDisk: () => Promise<boolean>;
  /** Deletes older archives until this much of a new one fits, or throws and deletes none. */
  makeRoom: (bytes: number, dataBytes: number) => Promise<void>;
  /** The archives past a week's worth, and those that take the room of uploads. */
  surplus: () => Promise<string[]>;
}

/** Of the nearest folder that exists. */
function diskOf(path: string): Promise<number> {
  return stat(path).then(
    ({ dev }) => dev,
    () => diskOf(dirname(path)),
  );
}

export function openFolder(config: Config, installation: string, now: Date): Folder {
  const folder = backupFolder(config);
  const prefix = `vitrine-auto-${installation}`;
  const ownName = new RegExp(
    `^${prefix}-([\\d-]{10}T\\d\\d)(\\d\\d)(\\d\\d)Z\\.tgz(\\..{8}\\.partial)?$`,
  );
  // An outside database may be on this disk too, as it is with Docker.
  const reserveBytes = (config.DISK_RESERVE_MB ?? DATABASE_RESERVE_MB) * MEGABYTE;

  const isOnDataDisk = async (): Promise<boolean> =>
    (await diskOf(folder)) === (await diskOf(config.DATA_DIR));

  // Not synchronous, since a network drive may be slow to answer.
  async function spareBytes(): Promise<number> {
    const { bavail, bsize } = await statfs(folder);
    return bavail * bsize - reserveBytes;
  }

  const list: Folder['list'] = async () => {
    const [archives, partials] = [[] as Archive[], [] as string[]];
    for (const name of await readdir(folder).catch(() => [])) {
      const [, dayAndHour, minute, second, partial] = ownName.exec(name) ?? [];
      if (!dayAndHour) continue;
      const path = join(folder, name);
      if (partial) partials.push(path);
      else archives.push({ path, at: new Date(`${dayAndHour}:${minute}:${second}Z`) });
    }
    return { archives: oldestFirst(archives, now), partials };
  };

  /** The oldest archives that would have to go, never the newest, and what would still be lacking. */
  async function choose(bytes: number, kept = Infinity): Promise<[string[], number]> {
    const { archives } = await list();
    const paths: string[] = [];
    let lacking = bytes - (await spareBytes());
    for (const { path } of archives.slice(0, -1)) {
      if (lacking <= 0 && archives.length - paths.length <= kept) break;
      paths.push(path);
      lacking -= (await stat(path)).size;
    }
    return [paths, lacking];
  }

  return {
    list,
    isOnDataDisk,

    async prepare(last) {
      // An unplugged drive leaves an ordinary folder, in which a backup would only seem safe.
      if (last && dirname(last.path) === folder && !last.isOnDataDisk && (await isOnDataDisk())) {
        throw new StartupError(
          `${folder} is no longer on a disk of its own. Connect that disk, or set BACKUP_DIR to another folder.`,
        );
      }
      await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
        throw new StartupError(
          `Cannot make ${folder} (${String(codeOf(error))}). Set BACKUP_DIR to a folder that you can write to.`,
        );
      });
      return join(folder, archiveName(prefix, now));
    },

    async makeRoom(bytes, dataBytes) {
      const wanted = bytes + ((await isOnDataDisk()) ? Math.min(dataBytes, GROWING_ROOM_BYTES) : 0);
      if ((await spareBytes()) >= wanted) return;
      const [paths, lacking] = await choose(wanted);
      if (lacking > 0) {
        throw new StartupError(
          `The disk that holds ${folder} lacks at least ${describeSize(lacking)} for a backup, above its reserve. ` +
            'Make room there, or set BACKUP_DIR to a folder on another disk.',
        );
      }
      for (const path of paths) await rm(path, { force: true });
    },

    async surplus() {
      const [newest, ...older] = (await list()).archives.toReversed();
      if (!newest || older.length === 0) return [];
      const room = Math.min((await stat(newest.path)).size * AMPLE_ARCHIVES, UPLOAD_ROOM_BYTES);
      const [paths] = await choose((await isOnDataDisk()) ? room : 0, KEPT);
      return paths;
    },
  };
}
