import type { Module } from '#server/platform/modules/module.ts';
import { serveOverview, type Dependencies } from './socket.ts';

/** Keeps a business's editors up to date on its screens, shops, takeovers and alerts. */
export function overviewModule(dependencies: Dependencies): Module {
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    sockets: (sockets) => serveOverview(sockets, dependencies),
  };
}
