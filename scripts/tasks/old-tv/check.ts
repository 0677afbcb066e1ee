// A static check of the built player against MDN's compatibility data. It runs nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { assetsIn } from '#client/player/shell/page-files.ts';
import { TRANSLATED } from '#server/platform/runtime/languages.ts';
import { CONTENT_TYPES } from '#shared/content/content.ts';
import { listedFilesIn, slideFilesIn } from '#shared/protocol/listed-files.ts';
import { PAGE_FILES } from '#shared/protocol/pages.ts';
import { scriptFaults } from './script-faults.ts';
import { styleFaults } from './style-faults.ts';
import { OLDEST_CHROMIUM } from './support.ts';
import { TOLERATED } from './tolerated.ts';

const BUILD = 'dist/client';
const MAX_GZIPPED_BYTES = 110_000;

const read = (path: string): string => readFileSync(join(BUILD, path), 'utf8');

const sizeOf = (text: string): number => gzipSync(text).length;

const EVERY_LIST =
  [PAGE_FILES.display, PAGE_FILES.pickup]
    .map(read)
    .join()
    .match(/(?<=<meta name=")[\w-]+(?=" content="[^"]*\.js)/g) ?? [];

/** All that pages load, with what they list under these names. */
function filesOf(pages: string[], extension: string, lists: string[] = EVERY_LIST): string[] {
  const html = pages.map(read).join();
  const linked = new Set([...assetsIn(html), ...listedFilesIn(html, lists)]);
  const workers = readdirSync(BUILD).filter((name) => name.endsWith('.js'));
  return [...linked, ...workers].filter((path) => path.endsWith(extension)).map(read);
}

// A pickup screen is a television too. It is the player with one more script, which others skip.
const player = [PAGE_FILES.display, PAGE_FILES.privateFeed];
const scripts = filesOf([...player, PAGE_FILES.pickup], '.js');
const styles = filesOf([...player, PAGE_FILES.pickup], '.css');

const uses = new Map<string, number>();
for (const fault of [...scripts.flatMap(scriptFaults), ...styles.flatMap(styleFaults)]) {
  uses.set(fault, (uses.get(fault) ?? 0) + 1);
}
const problems = [...uses]
  .filter(([fault, count]) => count > (TOLERATED[fault] ?? 0))
  .map(([fault, count]) => `Chromium ${OLDEST_CHROMIUM} lacks ${fault} (${count} in the build)`);

const words = TRANSLATED.flatMap((language) => filesOf(player, '.json', [`words-${language}`]));
const largestWords = Math.max(0, ...words.map(sizeOf));
if (words.length < TRANSLATED.length) problems.push('The page does not list every language.');

function measure(what: string, lists: string[]): number {
  const bytes = filesOf(player, '.js', lists).reduce((sum, it) => sum + sizeOf(it), largestWords);
  console.log(`To a first ${what}: ${(bytes / 1000).toFixed(1)} kB of gzipped scripts and words.`);
  return bytes;
}

for (const type of CONTENT_TYPES) {
  const bytes = measure(type, [`slide-${type}`]);
  if (bytes > MAX_GZIPPED_BYTES) problems.push(`The limit is ${MAX_GZIPPED_BYTES / 1000} kB.`);
  if (slideFilesIn(read(PAGE_FILES.display), [type]).length === 0)
    problems.push(`The page lists no slide for the type ${type}.`);
}
// These slides go up with no prices until their parts have come.
measure('offer with its prices', ['slide-offer', 'offer']);
measure('menu with choices or offers', ['slide-menu', 'board', 'selling']);
// No slide waits for this one.
measure('menu with its ordering code', ['slide-menu', 'ordering-code']);

if (!EVERY_LIST.some((name) => name === 'pairing') || scripts.length === 0 || styles.length === 0)
  problems.push('The player’s files were not found.');

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
