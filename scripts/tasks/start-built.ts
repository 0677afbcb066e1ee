import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';

const ROUTINE_LOG_LINE = '{"level":30';

export type Settings = Record<string, string>;

export interface Built {
  pid: number;
  /** The value of one row of the banner, such as `Open`. */
  printed: (label: string) => string;
}

/** The built product on a free port, with its data in `folder`. */
export async function startBuilt(
  folder: string,
  lifetime: Lifetime,
  args: string[] = [],
  settings: Settings = {},
): Promise<Built> {
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH } = process.env;
  const inherited = { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH };
  const server = spawn(process.execPath, [resolve('dist/server/main.js'), ...args], {
    cwd: folder,
    // A backup would begin in the middle of a measurement.
    env: { ...inherited, AUTOMATIC_BACKUPS: 'off', PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  // It logs as it does by default, since that is part of what is measured.
  createInterface(server.stderr).on('line', (line) => {
    if (!line.startsWith(ROUTINE_LOG_LINE)) console.error(line);
  });
  const exited = once(server, 'exit');
  lifetime.onEnd(() => {
    server.kill();
    return exited;
  });

  const rows = new Map<string | undefined, string | undefined>();
  for await (const line of createInterface(server.stdout)) {
    if (line.includes('Ctrl-C')) break;
    const [label, value] = line.trim().split(/ {2,}/);
    rows.set(label, value);
  }
  server.stdout.resume();

  return {
    pid: Number(server.pid),
    printed(label) {
      const value = rows.get(label);
      if (!value) throw new Error(`The server did not print "${label}".`);
      return value;
    },
  };
}
