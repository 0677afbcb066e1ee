import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createProgram, type Program } from './program.ts';
import { lastingPort, type Site } from './site.ts';

const HEALTH_TIMEOUT_MS = 2000;

export interface Server extends Program {
  port: number;
  isHealthy: () => Promise<boolean>;
}

/** The built product on an outside database, with a data folder of its own. */
export async function startServer(site: Site, name: string, databaseUri: string): Promise<Server> {
  const [port, cwd] = [await lastingPort(), join(site.folder, name)];
  await mkdir(cwd);

  async function isHealthy(): Promise<boolean> {
    const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
    return fetch(`http://127.0.0.1:${port}/healthz`, { method: 'HEAD', signal }).then(
      ({ ok }) => ok,
      () => false,
    );
  }

  const program = createProgram(
    {
      name,
      cwd,
      command: process.execPath,
      args: [resolve('dist/server/main.js')],
      env: {
        PORT: String(port),
        MONGODB_URI: databaseUri,
        FFMPEG_PATH: 'none',
        AUTOMATIC_BACKUPS: 'off',
        LOG_LEVEL: 'error',
        // So that each customer can have an address of their own, as behind a real balancer.
        TRUST_PROXY: '1',
      },
      isReady: isHealthy,
      complain: site.complain,
    },
    site.lifetime,
  );
  await program.start();
  return { ...program, port, isHealthy };
}
