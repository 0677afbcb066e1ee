import { readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unusable } from '../../runtime/data-folder.ts';
import { newSecret } from '../../runtime/random.ts';
import { codeOf } from '../../runtime/startup-error.ts';

export const DATABASE_NAME = 'vitrine';
export const DATABASE_USER = 'vitrine';

export interface Credentials {
  /** The replica set's shared key, with which Vitrine administers mongod. */
  key: string;
  password: string;
  /** Where mongod last listened. */
  port?: number;
}

export const keyFileIn = (dataDir: string): string => join(dataDir, 'mongodb.key');
const uriFileIn = (dataDir: string): string => join(dataDir, 'mongodb.uri');

/** How to reach the embedded database, if it has ever run in this folder. */
export function readSavedUri(dataDir: string): Promise<string | undefined> {
  return readIfPresent(uriFileIn(dataDir));
}

/** The kept secrets, with new ones in place of any that are missing. */
export async function loadCredentials(dataDir: string): Promise<Credentials> {
  const key = (await readIfPresent(keyFileIn(dataDir))) ?? newSecret();
  // Written each time: mongod refuses a key file that a copy has left readable by others.
  await writePrivately(keyFileIn(dataDir), key);

  const uri = await readSavedUri(dataDir);
  if (!uri || !URL.canParse(uri)) return { key, password: newSecret() };
  const { password, port } = new URL(uri);
  return { key, password, port: Number(port) };
}

export async function saveUri(dataDir: string, password: string, port: number): Promise<string> {
  const uri = `mongodb://${DATABASE_USER}:${password}@127.0.0.1:${port}/${DATABASE_NAME}?directConnection=true`;
  await writePrivately(uriFileIn(dataDir), uri);
  return uri;
}

export async function readIfPresent(path: string): Promise<string | undefined> {
  try {
    return (await readFile(path, 'utf8')).trim() || undefined;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export async function writePrivately(path: string, text: string): Promise<void> {
  try {
    await writeFile(`${path}.new`, `${text}\n`, { mode: 0o600 });
    await rename(`${path}.new`, path);
  } catch (error) {
    throw unusable(dirname(path), error);
  }
}
