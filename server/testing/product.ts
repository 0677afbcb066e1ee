import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import getPort, { portNumbers } from 'get-port';

export const MAIN = resolve('dist/server/main.js');

export const makeTempFolder = () => mkdtemp(join(tmpdir(), 'vitrine-test-'));

/** Below the ports that systems hand out, so that no other socket takes it before it is used. */
export const freePort = () => getPort({ port: portNumbers(randomInt(20_000, 32_000), 32_767) });

/** The built product in a process group of its own, as a terminal would run it. */
export function launch(
  settings,
  args = [],
  { command = [process.execPath, MAIN], cwd = tmpdir() } = {},
) {
  const { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH } = process.env;
  const inherited = { PATH, HOME, XDG_CACHE_HOME, MONGOD_PATH, FFMPEG_PATH };
  const child = spawn(command[0], [...command.slice(1), ...args], {
    // Away from the checkout, so that a developer's own .env is not read.
    cwd,
    // A backup would begin in the middle of whatever is being tested or measured.
    env: { ...inherited, AUTOMATIC_BACKUPS: 'off', ...settings },
    detached: true,
  });
  const exited = new Promise((done) => child.once('close', (code, signal) => done(code ?? signal)));
  const run = { pid: child.pid!, stdout: '', stderr: '', exited, ready, signal };
  child.stdout.on('data', (chunk) => (run.stdout += chunk));
  child.stderr.on('data', (chunk) => (run.stderr += chunk));

  function ready() {
    return new Promise<void>((done, fail) => {
      child.stdout.on('data', () => run.stdout.includes('Ctrl-C') && done());
      void exited.then(() => fail(new Error(`Vitrine stopped:\n${run.stdout}${run.stderr}`)));
    });
  }

  function signal(name) {
    if (child.exitCode === null && child.signalCode === null) process.kill(-run.pid, name);
    return exited;
  }

  return run;
}

/** The built product on a free port and a new data folder. It can be stopped and started again. */
export async function startProduct(settings = {}, args = [], main = MAIN) {
  const port = await freePort();
  const dataDir = await makeTempFolder();
  const allSettings = { PORT: port, DATA_DIR: dataDir, SIGN_UPS_PER_HOUR: 10_000, ...settings };

  const run = (words, script = main) =>
    launch(allSettings, words, { command: [process.execPath, script] });

  const product = {
    port,
    dataDir,
    url: `http://127.0.0.1:${port}`,
    run: run(args),
    stop: (signal = 'SIGINT') => product.run.signal(signal),
    async start(script = main) {
      product.run = run(args, script);
      await product.run.ready();
    },
    /** Runs one of the operator's commands on the same data. */
    async command(...words) {
      const command = run(words);
      return { exitCode: await command.exited, output: command.stdout + command.stderr };
    },
    async dispose() {
      await product.stop();
      await rm(dataDir, { recursive: true, force: true, maxRetries: 10 });
    },
  };
  await product.run.ready();
  return product;
}
