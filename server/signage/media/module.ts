import type { Businesses } from '#server/identity/businesses/service.ts';
import { createBlobs } from '#server/platform/db/blobs.ts';
import { HOUR_MS } from '#server/platform/db/repeat.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import { supplyLibreOffice } from './documents/libreoffice.ts';
import { addLibraryRoutes } from './library-routes.ts';
import { serveLibrary } from './library-socket.ts';
import { createUploadFolders } from './resumable/folders.ts';
import { addResumableRoutes } from './resumable/routes.ts';
import { createResumableUploads } from './resumable/uploads.ts';
import { addMediaRoutes } from './routes.ts';
import { createMediaLibrary, type MediaLibrary } from './service.ts';
import { reportConversions } from './socket.ts';
import { usesIn } from './uses.ts';

export function mediaModule(
  dependencies: Platform & { businesses: Businesses },
): Module<{ media: MediaLibrary }> {
  const { config, database, modules } = dependencies;
  const media = createMediaLibrary(database, {
    ...dependencies,
    blobs: createBlobs(database.db),
    libreOffice: supplyLibreOffice(config.LIBREOFFICE_PATH),
    quotaBytes: config.STORAGE_QUOTA_MB * MEGABYTE,
    findUses: usesIn(modules),
  });
  const folders = createUploadFolders(config.DATA_DIR);
  const uploads = createResumableUploads(dependencies, media, folders);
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
    ],
  };
}
