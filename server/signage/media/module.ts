import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBlobs } from '#server/platform/db/blobs.ts';
import { HOUR_MS } from '#server/platform/db/repeat.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { supplyLibreOffice } from './documents/libreoffice.ts';
import { addLibraryRoutes } from './library-routes.ts';
import { serveLibrary } from './library-socket.ts';
import { MEDIA_COLLECTION } from './model.ts';
import { createUploadFolders } from './resumable/folders.ts';
import { addResumableRoutes } from './resumable/routes.ts';
import { createResumableUploads } from './resumable/uploads.ts';
import { addMediaRoutes } from './routes.ts';
import { createMediaLibrary, type MediaLibrary } from './service.ts';
import { createSharedReads } from './serving/shared-reads.ts';
import { reportConversions } from './socket.ts';
import { usesIn } from './uses.ts';

// Often, so that copies are gone before a disk that is filling up reaches its reserve.
const SWEEP_READS_MS = 5000;

export function mediaModule(
  dependencies: Platform & { businesses: Businesses },
): Module<{ media: MediaLibrary }> {
  const { config, database, modules, changes } = dependencies;
  const blobs = createBlobs(database.db);
  const reads = createSharedReads({ ...dependencies, blobs });
  const media = createMediaLibrary(database, {
    ...dependencies,
    blobs,
    reads,
    libreOffice: supplyLibreOffice(config.LIBREOFFICE_PATH),
    quotaBytes: config.STORAGE_QUOTA_MB * MEGABYTE,
    findUses: usesIn(modules),
  });
  const folders = createUploadFolders(config.DATA_DIR);
  const uploads = createResumableUploads(dependencies, media, folders);
  changes.follow({
    collection: MEDIA_COLLECTION,
    onDelete: reads.forget,
    onGap: async () => reads.forget(),
  });
  return {
    services: { media },
    collections: { media: 'erased', 'blobs.files': 'erased', 'blobs.chunks': 'erased' },
    async eraseBusiness(businessId) {
      await folders.remove(businessId);
      await media.eraseAll(businessId);
    },
    mediaInUse: null,
    downloads: [media.download],
    routes: {
      Media(api) {
        addMediaRoutes(api, media, dependencies);
        addLibraryRoutes(api, media);
        addResumableRoutes(api, uploads);
      },
    },
    sockets(sockets) {
      reportConversions(sockets, { ...dependencies, media });
      serveLibrary(sockets, { ...dependencies, media });
    },
    chores: [
      { name: 'sweep media', everyMs: HOUR_MS, run: media.sweep },
      { name: 'sweep uploads', everyMs: HOUR_MS, run: folders.sweep },
      { name: 'sweep shared reads', everyMs: SWEEP_READS_MS, run: async () => reads.sweep() },
    ],
    onStop: async () => reads.forget(),
  };
}
