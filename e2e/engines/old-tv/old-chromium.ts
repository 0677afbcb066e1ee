import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { eventually } from '#server/testing/eventually.ts';
import { freePort, makeTempFolder } from '#server/testing/product.ts';
import { findOldChromium } from '../../../scripts/tasks/find-engines.ts';
import { connectDevTools } from './devtools.ts';

const START_MS = 60_000;

/** Chromium 69 with an empty profile, as an object with the methods of a page that the tests use. */
export async function startOldChromium(xDisplay, { width, height }) {
  const [python, port, home] = [await findOldChromium(), await freePort(), await makeTempFolder()];
  const host = spawn(python, ['e2e/engines/old-tv/host.py', width, height], {
    env: {
      HOME: home,
      XDG_RUNTIME_DIR: home,
      DISPLAY: xDisplay,
      LANG: 'C.UTF-8',
      // A virtual display has no graphics card, and this is quicker than emulating one.
      QT_QUICK_BACKEND: 'software',
      QT_XCB_GL_INTEGRATION: 'none',
      QTWEBENGINE_CHROMIUM_FLAGS: '--disable-gpu --lang=en-GB',
      // Its sandbox refuses root, and forbids system calls that today's C library makes.
      QTWEBENGINE_DISABLE_SANDBOX: '1',
      QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    },
  });
  const ended = once(host, 'close');
  let output = '';
  host.stderr.on('data', (chunk) => (output += chunk));

  const answers = createInterface(host.stdout)[Symbol.asyncIterator]();
  async function screenshot() {
    host.stdin.write('\n');
    const { value, done } = await answers.next();
    if (done) throw new Error(`Chromium 69 has gone:\n${output}`);
    return Buffer.from(value, 'base64');
  }

  async function close() {
    host.kill('SIGKILL');
    await ended;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    const devTools = await eventually(() => connectDevTools(port), START_MS);
    return { ...(await drive(devTools)), screenshot, close };
  } catch (error) {
    await close();
    throw new Error(`Chromium 69 did not start:\n${output}`, { cause: error });
  }
}

const describe = ({ exception, text }) => exception?.description ?? text;

async function drive({ events, next, send }) {
  const errors: string[] = [];
  events.on('Runtime.exceptionThrown', (event) => errors.push(describe(event.exceptionDetails)));
  events.on('Runtime.consoleAPICalled', ({ type, args }) => {
    if (type === 'error') errors.push(args.map((arg) => arg.description ?? arg.value).join(' '));
  });
  // What the browser itself reports, such as a failed request or a breach of the security policy.
  events.on('Log.entryAdded', ({ entry }) => {
    if (entry.level === 'error') errors.push(`${entry.text} ${entry.url ?? ''}`);
  });
  const { userAgent } = await send('Browser.getVersion');
  if (!userAgent.includes(' Chrome/69.')) throw new Error(`This is another engine: ${userAgent}`);
  for (const domain of ['Runtime', 'Log', 'Page']) await send(`${domain}.enable`);

  const load = (method, params?) =>
    Promise.all([next('Page.loadEventFired'), send(method, params)]);

  return {
    errors,
    goto: (url) => load('Page.navigate', { url }),
    reload: () => load('Page.reload'),

    /** The function goes as its source, so it must keep to the syntax of 2018. */
    async evaluate(action, argument?) {
      const { result, exceptionDetails } = await send('Runtime.evaluate', {
        expression: `(${action})(${JSON.stringify(argument)})`,
        awaitPromise: true,
        returnByValue: true,
      });
      if (exceptionDetails) throw new Error(describe(exceptionDetails));
      return result.value;
    },
  };
}
