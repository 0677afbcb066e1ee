import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Lifetime } from '#server/platform/lifetime.ts';

export interface Demo {
  url: string;
  displayUrl: string;
  credentials: { email: string; password: string };
}

/** The built product with its sample business, on a free port and a throwaway data folder. */
export async function startDemo(lifetime: Lifetime): Promise<Demo> {
  const folder = await mkdtemp(join(tmpdir(), 'vitrine-demo-'));
  lifetime.onEnd(() => rm(folder, { recursive: true }));

  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH } = process.env;
  const server = spawn(process.execPath, [resolve('dist/server/main.js'), '--demo'], {
    cwd: folder,
    env: { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  lifetime.onEnd(() => {
    server.kill();
    return exited;
  });

  const printed = new Map<string | undefined, string | undefined>();
  for await (const line of createInterface(server.stdout)) {
    if (line.includes('Ctrl-C')) break;
    const [label, value] = line.trim().split(/ {2,}/);
    printed.set(label, value);
  }
  server.stdout.resume();

  function read(label: string): string {
    const value = printed.get(label);
    if (!value) throw new Error(`The server did not print "${label}".`);
    return value;
  }
  return {
    url: read('Open'),
    displayUrl: read('Demo display'),
    credentials: { email: read('Demo email'), password: read('Demo password') },
  };
}
