import type { Server } from 'node:http';
import { join } from 'node:path';
import { connectDatabase } from '#server/platform/db/database.ts';
import { claimDataFolder, provideDatabase } from '#server/platform/db/storage.ts';
import { closeServer, listen, portOf } from '#server/platform/http/http-server.ts';
import { serveMetrics } from '#server/platform/http/metrics-server.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { collectGarbageSooner } from '#server/platform/runtime/heap.ts';
import type { Lifetime } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { describeFfmpeg, supplyFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { withProgress } from '#server/platform/runtime/programs/progress.ts';
import { PROJECT_ROOT, VERSION } from '#server/platform/runtime/project-root.ts';
import { createApp } from './app.ts';
import { prepareDemo } from './demo.ts';
import { welcomeText } from './welcome.ts';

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

  const server = await listen(config.HOST, config.PORT);
  lifetime.onEnd(() => closeServer(server));
  const metricsServer = await listenForMetrics(config, lifetime);

  const ffmpeg = await supplyFfmpeg(config.FFMPEG_PATH, (state) =>
    console.log(`Videos: ${describeFfmpeg(state)}`),
  );

  console.log('Opening the database...');
  const database = await connectDatabase(await provideDatabase({ config, log, lifetime }));
  lifetime.onEnd(database.close);

  const clientDir = join(PROJECT_ROOT, 'dist/client');
  const app = await createApp({ config, log, database, ffmpeg, server, clientDir });
  lifetime.onEnd(app.close);
  if (metricsServer) serveMetrics(metricsServer, app.metrics.registry);

  const demo = options.demo
    ? await withProgress('Preparing the demo', () => prepareDemo(app.services))
    : undefined;

  const ports = { port: portOf(server), metricsPort: metricsServer && portOf(metricsServer) };
  log.info({ version: VERSION, node: process.versions.node, ...ports }, 'started');
  lifetime.onEnd(async () => log.info('stopping'));
  console.log(welcomeText(config, ports, ffmpeg(), demo));
}

async function listenForMetrics(config: Config, lifetime: Lifetime): Promise<Server | undefined> {
  if (config.METRICS_PORT === undefined) return undefined;
  const server = await listen(config.METRICS_HOST, config.METRICS_PORT, 'METRICS_');
  lifetime.onEnd(() => closeServer(server));
  return server;
}
