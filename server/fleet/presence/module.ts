import type { Module, Platform } from '#server/platform/modules/module.ts';
import { createPresence, HEARTBEAT_MS, type Presence } from './service.ts';

export function presenceModule(dependencies: Platform): Module<{ presence: Presence }> {
  const presence = createPresence(dependencies);
  return {
    services: { presence },
    collections: { rosters: 'erased', sightings: 'erased', servers: 'no-business-data' },
    eraseBusiness: presence.eraseAll,
    mediaInUse: null,
    downloads: [],
    chores: [{ name: 'heartbeat', everyMs: HEARTBEAT_MS, run: presence.heartbeat }],
    // With the database away, another server or the next start does this instead.
    onStop: () => presence.retire().catch(() => undefined),
  };
}
