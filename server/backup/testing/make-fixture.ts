// Adds a fixture: a backup, and what the API said of its data. It is for the built product's data
// format, unless given a name and the main script of another build.
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { NEWEST_DATA_FORMAT } from '#server/migrations/migrate.ts';
import { startProduct } from '../../testing/product.ts';
import { addBusinesses, NEWER_BUSINESSES } from './businesses.ts';
import { fixtureOf } from './fixture.ts';

const [name = NEWEST_DATA_FORMAT, main] = process.argv.slice(2);
const product = await startProduct({}, [], main);
try {
  const businesses = await addBusinesses(product.url, undefined, NEWER_BUSINESSES);
  const { archive, answers } = fixtureOf(name);
  const { exitCode, output } = await product.command('backup', resolve(archive));
  if (exitCode !== 0) throw new Error(output);
  await writeFile(answers, `${JSON.stringify(businesses, null, 2)}\n`);
  console.log(`Wrote ${archive} and ${answers}`);
} finally {
  await product.dispose();
}
