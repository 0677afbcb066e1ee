// The browser engines that `npm run test:engines` drives. Each is installed on first use.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { installFromConda } from '#server/platform/runtime/programs/conda.ts';
import { messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import { installFromDebian } from './debian.ts';

/** Each program that is needed on PATH, with the Debian packages that give it what it needs. */
const DEBIAN_PROGRAMS: Record<string, string[]> = {
  Xvfb: ['xvfb'],
  'firefox-esr': ['firefox-esr'],
  // Neither browser plays H.264 without FFmpeg's decoders, which this plug-in brings.
  WebKitWebDriver: ['webkit2gtk-driver', 'gstreamer1.0-libav'],
};

function provideDebianPrograms(): void {
  const lacking = (): string[] =>
    Object.keys(DEBIAN_PROGRAMS).filter((name) => !which.sync(name, { nothrow: true }));
  if (lacking().length === 0) return;
  const packages = lacking().flatMap((name) => DEBIAN_PROGRAMS[name] ?? []);
  installFromDebian(lacking().join(', '), packages);
  if (lacking().length === 0) return;
  throw new StartupError(
    `These tests need ${lacking().join(', ')}. On Debian: apt-get install ${packages.join(' ')}`,
  );
}

async function fromConda(engine: string, program: string, packages: string): Promise<string> {
  try {
    return await installFromConda(program, packages);
  } catch (error) {
    throw new StartupError(
      `These tests need ${engine} from conda-forge, but ${messageOf(error)}. ` +
        'They need micromamba on PATH, and the network on their first run.',
    );
  }
}

/** The Python whose Qt WebEngine is Chromium 69. */
export const findOldChromium = (): Promise<string> =>
  fromConda('Chromium 69', 'python', 'pyqtwebengine=5.12 pyqt=5.12 python=3.9');

export const findGeckodriver = (): Promise<string> =>
  fromConda('geckodriver', 'geckodriver', 'geckodriver=0.37');

/** What conda-forge's Qt leaves to the system. */
const QT_LIBRARIES = `libgl1 libpci3 libx11-xcb1 libxcomposite1 libxcursor1 libxdamage1 libxext6
  libxfixes3 libxi6 libxrender1 libxss1 libxtst6`.split(/\s+/);

async function provideOldChromium(): Promise<void> {
  const python = await findOldChromium();
  const load = () => spawnSync(python, ['-I', '-c', 'import PyQt5.QtWebEngineWidgets']);
  if (load().status === 0) return;
  installFromDebian('the libraries of Chromium 69', QT_LIBRARIES);
  const { status, stderr } = load();
  if (status === 0) return;
  throw new StartupError(
    `Chromium 69 cannot be loaded:\n${String(stderr)}` +
      `On Debian: apt-get install ${QT_LIBRARIES.join(' ')}`,
  );
}

export async function provideEngines(): Promise<void> {
  if (process.platform !== 'linux') throw new StartupError('These tests run only on Linux.');
  provideDebianPrograms();
  await provideOldChromium();
  await findGeckodriver();
}
