import { join } from 'node:path';
import { createApp } from './app.ts';
import { prepareDemo } from './demo.ts';
import type { Config } from './platform/config.ts';
import { lockDataFolder, prepareDataFolder } from './platform/data-folder.ts';
import { connectDatabase } from './platform/database.ts';
import { startEmbeddedDatabase } from './platform/embedded/embedded-database.ts';
import { findMongod } from './platform/embedded/find-mongod.ts';
import type { Lifetime } from './platform/lifetime.ts';
import { createLog } from './platform/log.ts';
import { withProgress } from './platform/programs/progress.ts';
import { PROJECT_ROOT } from './platform/project-root.ts';
import { closeServer, listen, portOf } from './transport/http-server.ts';
import { welcomeText } from './welcome.ts';

/** Starts everything, with the steps that can fail quickly first. */
export async function serve(
  config: Config,
  options: { demo?: boolean },
  lifetime: Lifetime,
): Promise<void> {
  const log = createLog(config.LOG_LEVEL);

  await prepareDataFolder(config.DATA_DIR);
  // Servers that share an outside database may share a folder too.
  if (!config.MONGODB_URI) lifetime.onEnd(await lockDataFolder(config.DATA_DIR, log));

  const server = await listen(config.HOST, config.PORT);
  lifetime.onEnd(() => closeServer(server));

  let uri = config.MONGODB_URI;
  if (!uri) {
    const binary = await findMongod(config.MONGOD_PATH);
    console.log('Starting the database...');
    const embedded = await startEmbeddedDatabase(config.DATA_DIR, binary, log);
    lifetime.onEnd(embedded.stop);
    uri = embedded.uri;
  }
  const database = await connectDatabase(uri);
  lifetime.onEnd(database.close);

  const clientDir = join(PROJECT_ROOT, 'dist/client');
  const app = await createApp({ config, log, database, server, clientDir });
  lifetime.onEnd(app.close);

  const demo = options.demo
    ? await withProgress('Preparing the demo', () => prepareDemo(app.services))
    : undefined;
  console.log(welcomeText(config, portOf(server), demo));
}
