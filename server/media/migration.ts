import type { Migration } from '../platform/migrations.ts';
import { MEDIA_COLLECTION } from './model.ts';

/** In format 1, an upload was one file, and always ready. */
export const listMediaFiles: Migration = async (db) => {
  const main = { role: 'main', blobId: '$blobId', bytes: '$bytes', contentType: '$contentType' };
  await db
    .collection(MEDIA_COLLECTION)
    .updateMany({ blobId: { $exists: true } }, [
      {
        $set: {
          status: 'ready',
          isHidden: false,
          files: [main],
          usedAt: '$$NOW',
          heldUntil: '$$NOW',
        },
      },
      { $unset: ['blobId', 'bytes', 'contentType'] },
    ]);
};
