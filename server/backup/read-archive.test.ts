import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { NEWEST_DATA_FORMAT } from '#server/migrations/migrate.ts';
import { ARCHIVE_FORMAT, jsonEntry, LABEL_ENTRY } from './format.ts';
import { restore } from './restore.ts';
import { fixtureOf } from './testing/fixture.ts';
import { ignore, quietly, workbench } from './testing/tools.ts';
import { writeArchive } from './write-archive.ts';

const { newPath } = workbench();
const GZIPPED = readFileSync(fixtureOf(1).archive);
const PLAIN = gunzipSync(GZIPPED);
const ACCEPTED = 'went on to open the database';
const REFUSED = /is damaged \(|is not a Vitrine backup/;

const verdictAt = (path) =>
  restore(path, () => Promise.reject(new Error(ACCEPTED)), quietly).catch(({ message }) => message);

async function verdictOn(bytes) {
  const path = newPath();
  await writeFile(path, bytes);
  return verdictAt(path);
}

const flipped = (bytes, at) => Buffer.from(bytes).fill(bytes[at] ^ 0x55, at, at + 1);

function refusesEach(min, max, spoil) {
  const refuses = async (at) => expect(await verdictOn(spoil(at))).toMatch(REFUSED);
  const property = fc.asyncProperty(fc.integer({ min, max }), refuses);
  return fc.assert(property, { seed: 1, numRuns: 25, examples: [[min], [max]] });
}

test('accepts a backup under any name, also once a browser has unzipped it', async () => {
  expect(await verdictOn(GZIPPED)).toBe(ACCEPTED);
  expect(await verdictOn(PLAIN)).toBe(ACCEPTED);
});

test('refuses a backup that is cut off anywhere', async () => {
  await refusesEach(0, GZIPPED.length - 1, (at) => GZIPPED.subarray(0, at));
  const betweenEntries = PLAIN.subarray(0, PLAIN.indexOf('SHA256SUMS'));
  expect(await verdictOn(betweenEntries)).toContain('it is cut off');
});

test('refuses a backup with one byte changed', async () => {
  // The first ten bytes are gzip's own header, which holds none of the data.
  await refusesEach(10, GZIPPED.length - 1, (at) => flipped(GZIPPED, at));
  for (const text of ['Sourdough', 'businessId_1']) {
    const altered = Buffer.from(PLAIN).fill('x', PLAIN.indexOf(text), PLAIN.indexOf(text) + 1);
    expect(await verdictOn(altered)).toContain('its checksums do not match');
  }
});

test('says so when the file is something else, or is not there', async () => {
  for (const bytes of ['', '<html>Sign in to download</html>', gzipSync(GZIPPED)]) {
    expect(await verdictOn(bytes)).toContain('is not a Vitrine backup');
  }
  const path = newPath();
  expect(await verdictAt(path)).toContain('no such file');
  await mkdir(path);
  expect(await verdictAt(path)).toContain('is not a file');
});

test.each([
  { archiveFormat: ARCHIVE_FORMAT + 1, dataFormat: 1 },
  { archiveFormat: 1, dataFormat: NEWEST_DATA_FORMAT + 1 },
])('refuses the newer format %j', async (label) => {
  const path = newPath();
  await writeArchive(path, [jsonEntry(LABEL_ENTRY, label)], ignore);
  expect(await verdictAt(path)).toContain('was made by a newer Vitrine');
});
