import { join } from 'node:path';
import { createApp } from './app.ts';
import { prepareDemo } from './demo.ts';
import type { Config } from './platform/config.ts';
import { connectDatabase } from './platform/database.ts';
import type { Lifetime } from './platform/lifetime.ts';
import { createLog } from './platform/log.ts';
import { describeFfmpeg, supplyFfmpeg } from './platform/programs/find-ffmpeg.ts';
import { withProgress } from './platform/programs/progress.ts';
import { PROJECT_ROOT } from './platform/project-root.ts';
import { claimDataFolder, provideDatabase } from './platform/storage.ts';
import { closeServer, listen, portOf } from './transport/http-server.ts';
import { welcomeText } from './welcome.ts';

/** Starts everything, with the steps that can fail quickly first. */
export async function serve(
  config: Config,
  options: { demo?: boolean },
  lifetime: Lifetime,
): Promise<void> {
  const log = createLog(config.LOG_LEVEL);
  await claimDataFolder({ config, log, lifetime });

  const server = await listen(config.HOST, config.PORT);
  lifetime.onEnd(() => closeServer(server));

  const ffmpeg = await supplyFfmpeg(config.FFMPEG_PATH, (state) =>
    console.log(`Videos: ${describeFfmpeg(state)}`),
  );

  console.log('Opening the database...');
  const database = await connectDatabase(await provideDatabase({ config, log, lifetime }));
  lifetime.onEnd(database.close);

  const clientDir = join(PROJECT_ROOT, 'dist/client');
  const app = await createApp({ config, log, database, ffmpeg, server, clientDir });
  lifetime.onEnd(app.close);

  const demo = options.demo
    ? await withProgress('Preparing the demo', () => prepareDemo(app.services))
    : undefined;
  console.log(welcomeText(config, portOf(server), ffmpeg(), demo));
}
