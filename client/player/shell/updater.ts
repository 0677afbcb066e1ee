import { listsInUse } from '#client/data/import-listed.ts';
import { within } from '#client/data/retry.ts';
import { listedFilesIn } from '#shared/protocol/listed-files.ts';
import { DAY_MS } from '#shared/schedule/zone.ts';
import { ignore } from '../guards.ts';
import { assetsIn, fetchPage, loadAssets } from './page-files.ts';

/** Any longer, and the next item would be well under way. */
const LAST_CHECK_MS = 1000;
const REMEMBERED_BUILDS = 4;
const WORDS_FILE = /words-[\w-]+\.json/g;

export interface Updater {
  /** A short name for the running build. */
  buildName: string;
  /** Looks for another build on the server, and downloads it. */
  check: () => void;
  /** Reloads if another build is ready, and the server still answers. */
  reloadIfDue: () => void;
}

/** The name of a script follows from all that it may import, but not from its translations. */
const buildOf = (html: string): string =>
  assetsIn(html)
    .concat(html.match(WORDS_FILE) ?? [])
    .join(' ');

/** `onReady` tells of a build that is waiting for `reloadIfDue`. */
export function createUpdater(reload: () => void, onReady: () => void): Updater {
  const running = buildOf(document.head.innerHTML);
  let downloaded: string | undefined;

  async function readPage(): Promise<string> {
    const response = await fetchPage(location.pathname + location.search);
    return response.ok ? response.text() : '';
  }

  async function check(): Promise<void> {
    const html = await readPage();
    const build = buildOf(html);
    if (!build || build === downloaded) return;
    // The running build is loaded too, so that the browser has all its fonts for an offline start.
    await loadAssets([html, ...listedFilesIn(html, [...listsInUse])].join(' '));
    downloaded = build;
    onReady();
  }

  async function reloadIfDue(): Promise<void> {
    const build = downloaded;
    if (!build || build === running || triedBuilds().includes(build)) return;
    if (buildOf(await within(LAST_CHECK_MS, readPage())) !== build) return;
    // The history entry outlives a reload even where storage is forbidden.
    history.replaceState(
      { triedBuilds: [build, ...triedBuilds()].slice(0, REMEMBERED_BUILDS) },
      '',
    );
    reload();
  }

  return {
    buildName: shortNameOf(running),
    check: () => void check().catch(ignore),
    reloadIfDue: () => void reloadIfDue().catch(ignore),
  };
}

function shortNameOf(build: string): string {
  const hash = Array.from(build).reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0,
    0,
  );
  return hash.toString(36);
}

// A stale proxy, or two servers of different builds, would otherwise cause reload after reload.
function triedBuilds(): string[] {
  const state = history.state as { triedBuilds?: string[] } | null;
  return performance.now() < DAY_MS ? (state?.triedBuilds ?? []) : [];
}
