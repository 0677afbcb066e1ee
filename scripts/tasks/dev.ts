import { spawn } from 'node:child_process';
import { once } from 'node:events';
import getPort from 'get-port';
import { createServer, type Plugin } from 'vite';
import { claimDataFolder, provideDatabase } from '#server/platform/db/storage.ts';
import { loadConfig } from '#server/platform/runtime/config.ts';
import { runUntilStopped } from '#server/platform/runtime/lifetime.ts';
import { createLog } from '#server/platform/runtime/log.ts';
import { builtPageAt, PAGE_FILES } from '#shared/protocol/pages.ts';

const SERVER_PATHS = '^/(api|media|socket\\.io|healthz)(/|$)';

/** Chooses among the pages as the built server does. */
const choosePage: Plugin = {
  name: 'choose-page',
  configureServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      const [path = '/'] = (request.url ?? '/').split('?');
      const kind = builtPageAt(path);
      const isOwnPage = kind !== 'app' && request.headers.accept?.includes('text/html');
      if (isOwnPage) request.url = `/${PAGE_FILES[kind]}`;
      next();
    });
  },
};

// Vite serves the client on PORT and passes the rest to a server that restarts on each change.
// The database runs from here, so that it stays up through those restarts.
await runUntilStopped(async (lifetime) => {
  const config = loadConfig();
  const log = createLog(config.LOG_LEVEL);

  await claimDataFolder({ config, log, lifetime });
  const uri = await provideDatabase({ config, log, lifetime });

  const serverPort = await getPort();
  const ownListeners = process.listeners('SIGTERM');
  const vite = await createServer({
    configFile: 'vite.config.ts',
    plugins: [choosePage],
    server: {
      host: config.HOST,
      port: config.PORT,
      strictPort: true,
      // Vite would otherwise serve any file in the project, the data folder included.
      fs: { allow: ['.', '../shared', '../node_modules'] },
      proxy: { [SERVER_PATHS]: { target: `http://127.0.0.1:${serverPort}`, ws: true } },
    },
  });
  // Vite's would end the process while the database is still stopping.
  for (const listener of process.listeners('SIGTERM')) {
    if (!ownListeners.includes(listener)) process.off('SIGTERM', listener);
  }
  lifetime.onEnd(() => vite.close());
  await vite.listen();

  const watch = ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false'];
  const server = spawn(
    process.execPath,
    [...watch, 'server/app/main.ts', ...process.argv.slice(2)],
    {
      stdio: ['ignore', 'inherit', 'inherit'],
      // Out of Ctrl-C's reach, since tsx takes a second signal as an order to kill.
      detached: true,
      env: {
        AUTOMATIC_BACKUPS: 'off',
        ...process.env,
        HOST: '127.0.0.1',
        PORT: String(serverPort),
        PUBLIC_URL: config.PUBLIC_URL ?? vite.resolvedUrls?.local[0],
        MONGODB_URI: uri,
      },
    },
  );
  const exited = once(server, 'exit');
  lifetime.onEnd(() => {
    server.kill();
    return exited;
  });
});
