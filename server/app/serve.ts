import type { Server } from 'node:http';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import express from 'express';
import { collectDefaultMetrics, type Registry } from 'prom-client';
import { startAutomaticBackups } from '#server/backup/automatic/service.ts';
import { backupFolder } from '#server/backup/backup.ts';
import { connectDatabase } from '#server/platform/db/database.ts';
import { claimDataFolder, provideDatabase } from '#server/platform/db/storage.ts';
import { closeServer, listen, portOf, serveWith } from '#server/platform/http/http-server.ts';
import { addressesOf, networkAddress, urlOf } from '#server/platform/runtime/addresses.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import {
  describeFfmpeg,
  supplyFfmpeg,
  type FfmpegState,
} from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { withProgress } from '#server/platform/runtime/programs/progress.ts';
import { PROJECT_ROOT, VERSION } from '#server/platform/runtime/project-root.ts';
import { DEMO_WALL_PATH, displayPath, SCREEN_PATH } from '#shared/protocol/pages.ts';
import { createApp } from './app.ts';
import { prepareDemo, type DemoAccount } from './demo.ts';

const METRICS_PATH = '/metrics';

type Row = [label: string, text: string];

/** What the operator reads once the server is up. */
function welcomeText(
  config: Config,
  { port, metricsPort }: { port: number; metricsPort?: number },
  ffmpeg: FfmpegState,
  demo?: DemoAccount,
): string {
  const { here, elsewhere } = addressesOf(config, port);
  const display = displayPath(demo?.businessKey ?? '<business name>');

  const rows: Row[] = [['Open', here]];
  if (elsewhere) {
    rows.push(['On a TV', elsewhere + display]);
  } else if (config.PUBLIC_URL) {
    rows.push(['On a TV', 'Start again with HOST=0.0.0.0, and a PUBLIC_URL that a TV can reach.']);
  } else {
    const later = urlOf(networkAddress() ?? '<this computer’s address>', port);
    rows.push(
      ['On a TV', 'Only this computer can connect for now. Start again with HOST=0.0.0.0,'],
      ['', `then open ${later}${display}`],
    );
  }
  rows.push(['Data', config.MONGODB_URI ? 'in the MongoDB at MONGODB_URI' : config.DATA_DIR]);
  const isBackedUp = config.AUTOMATIC_BACKUPS === 'on';
  rows.push(['Backups', isBackedUp ? `every night, in ${backupFolder(config)}` : 'turned off']);
  rows.push(['Videos', describeFfmpeg(ffmpeg)]);
  if (metricsPort) rows.push(['Metrics', urlOf(config.METRICS_HOST, metricsPort) + METRICS_PATH]);
  if (demo) {
    rows.push(
      ['Demo display', here + display],
      ...Object.entries(demo.screenTokens).map(([name, token]): Row => [
        `Demo ${name}`,
        `${here}${SCREEN_PATH}#${token}`,
      ]),
      ['Demo wall', `${here}${DEMO_WALL_PATH}#${demo.wallTokens.join()}`],
      ['Demo phone', demo.orderingUrl ?? 'Phone orders are turned off.'],
      ['Demo email', demo.email],
      ['Demo password', demo.password],
    );
  }

  const table = rows.map(([label, text]) => `  ${label.padEnd(15)}${text}`).join('\n');
  return `\nVitrine is running.\n\n${table}\n\nPress Ctrl-C to stop.`;
}

/**
 * On a machine with memory to spare, V8 lets the heap reach four times what is in use before it
 * collects. After a reconnect storm that is half of the server's memory, and it is not given back.
 */
function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=20');
}

/** Starts everything, with the steps that can fail quickly first. */
export async function serve(
  config: Config,
  options: { demo?: boolean },
  lifetime: Lifetime,
): Promise<void> {
  collectGarbageSooner();
  const log = createLog(config.LOG_LEVEL);
  // Node's own report would print every field of the error, whatever those hold.
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'crashed');
    process.exit(1);
  });
  await claimDataFolder({ config, log, lifetime });

  async function takePort(host: string, port: number, settingPrefix?: string): Promise<Server> {
    const listening = await listen(host, port, settingPrefix);
    lifetime.onEnd(() => closeServer(listening));
    return listening;
  }
  const { HOST, PORT, METRICS_HOST, METRICS_PORT } = config;
  const server = await takePort(HOST, PORT);
  const metricsServer =
    METRICS_PORT === undefined ? undefined : await takePort(METRICS_HOST, METRICS_PORT, 'METRICS_');

  const ffmpeg = await supplyFfmpeg(config.FFMPEG_PATH, (state) =>
    console.log(`Videos: ${describeFfmpeg(state)}`),
  );

  console.log('Opening the database...');
  const database = await connectDatabase(await provideDatabase({ config, log, lifetime }));
  lifetime.onEnd(database.close);

  const clientDir = join(PROJECT_ROOT, 'dist/client');
  const isDemo = options.demo;
  const app = await createApp({ config, log, database, ffmpeg, server, clientDir, isDemo });
  lifetime.onEnd(app.close);
  if (metricsServer) serveMetrics(metricsServer, app.metrics.registry);

  const demo = options.demo
    ? await withProgress('Preparing the demo', () => prepareDemo(app.services))
    : undefined;

  if (config.AUTOMATIC_BACKUPS === 'on')
    lifetime.onEnd(startAutomaticBackups({ ...app.services, metrics: app.metrics }));

  const ports = { port: portOf(server), metricsPort: metricsServer && portOf(metricsServer) };
  log.info({ version: VERSION, node: process.versions.node, ...ports }, 'started');
  lifetime.onEnd(async () => log.info('stopping'));
  console.log(welcomeText(config, ports, ffmpeg(), demo));
}

/** They have a server of their own, so that no proxy in front of the product can pass them on. */
function serveMetrics(server: Server, registry: Registry): void {
  collectDefaultMetrics({ register: registry });
  const web = express().get(METRICS_PATH, async (_request, response) => {
    response.set('Content-Type', registry.contentType).end(await registry.metrics());
  });
  serveWith(server, web);
}
