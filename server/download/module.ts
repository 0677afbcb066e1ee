import type { Module } from '#server/platform/modules/module.ts';
import { addDownloadRoutes } from './routes.ts';
import { createDownloads, type Dependencies } from './service.ts';

/** An owner's copy of their business, made of every module's `downloads`. */
export function downloadModule(dependencies: Dependencies): Module {
  const downloads = createDownloads(dependencies);
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    routes: { Account: (api) => addDownloadRoutes(api, downloads) },
  };
}
