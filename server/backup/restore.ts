import { MongoError, type Db, type IndexDescription } from 'mongodb';
import { messageOf, StartupError } from '#server/platform/runtime/startup-error.ts';
import type { Manifest } from './format.ts';
import type { Advance, Progress } from './progress.ts';
import { readArchive, sizeOfArchive } from './read-archive.ts';
import { claimTarget } from './target.ts';
import type { Mark } from './unfinished.ts';

interface Held {
  businessId: string;
  name?: string;
  email?: string;
}

/** Ends what is easily had again: people sign in anew, or ask for another link. */
async function endSessions(db: Db): Promise<void> {
  await db.collection('sessions').deleteMany();
  await db.collection('users').updateMany({}, { $unset: { reset: 1 } });
}

/**
 * Ways in that may have been revoked since the backup. They are left working, because tills and
 * colleagues depend on most of them.
 */
async function listRevivedAccess(db: Db): Promise<string[]> {
  const businesses = db.collection<{ _id: string; businessName: string }>('businesses');
  const waiting = { isUsed: false, expiresAt: { $gt: new Date() } };
  const tokens = await db.collection<Held>('api_tokens').find().toArray();
  const invitations = await db.collection<Held>('invitations').find(waiting).toArray();

  const revived: string[] = [];
  for (const { businessId, name, email = 'anyone with the link' } of [...tokens, ...invitations]) {
    const business = await businesses.findOne({ _id: businessId });
    const what = name === undefined ? `the invitation to ${email}` : `the API token “${name}”`;
    if (business) revived.push(`${business.businessName}: ${what}`);
  }
  return revived;
}

/** Reads the archive twice: the database is not even opened for one that is damaged. */
export async function restore(
  path: string,
  openDatabase: () => Promise<Db>,
  progress: Progress,
): Promise<Manifest & { revived: string[] }> {
  const size = await sizeOfArchive(path);
  await readArchive(path, progress('Checking the backup', size));

  const db = await openDatabase();
  const advance = progress('Restoring', size);
  const mark = await claimTarget(db);
  try {
    const manifest = await load(db, mark, path, advance);
    await endSessions(db);
    const revived = await listRevivedAccess(db);
    await mark.lift();
    return { ...manifest, revived };
  } catch (error) {
    if (!(error instanceof MongoError)) throw error;
    throw new StartupError(
      `The restore did not finish (${messageOf(error)}). Check that the database is up and has room, and run it again.`,
    );
  }
}

async function load(db: Db, mark: Mark, path: string, advance: Advance): Promise<Manifest> {
  const manifest = await readArchive(path, advance, async (collection, documents) => {
    await mark.requireHeld();
    await db.collection(collection).insertMany(documents);
  });

  for (const { name, documents, indexes } of manifest.collections) {
    await mark.requireHeld();
    const stored = await db.collection(name).countDocuments({}, { hint: '_id_' });
    if (stored !== documents) {
      throw new StartupError(
        `The restore did not finish: ${name} has ${stored} documents, not ${documents}. Run it again.`,
      );
    }
    // After the count, because some indexes remove what has expired. A server would build most of
    // them at start, but GridFS builds its own only for an empty bucket.
    await db.collection(name).createIndexes(indexes as IndexDescription[]);
  }
  return manifest;
}
