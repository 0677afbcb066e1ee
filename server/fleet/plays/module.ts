import { answer, identifyScreen } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { sentBatchSchema } from '#shared/reports/plays/batch-schema.ts';
import type { PlayReceipt } from '#shared/reports/plays/batch.ts';
import { uploadPace } from '#shared/reports/plays/limits.ts';
import { addPlayRoutes } from './routes.ts';
import { createPlays, type Dependencies, type Plays } from './service.ts';

export function playsModule(dependencies: Platform & Dependencies): Module<{ plays: Plays }> {
  const { log } = dependencies;
  const plays = createPlays(dependencies);
  return {
    services: { plays },
    collections: { play_batches: 'erased', play_days: 'erased', play_extents: 'erased' },
    eraseBusiness: plays.eraseAll,
    mediaInUse: null,
    // Reports on plays have exports of their own.
    downloads: [],
    routes: { Plays: (api) => addPlayRoutes(api, plays) },
    sockets({ displays }) {
      const spec = { event: 'log-plays', request: sentBatchSchema, identify: identifyScreen };
      answer(displays, log, spec, async (batch, screen): Promise<PlayReceipt> => {
        const counted = await plays.record(screen.screenId, batch);
        return { ...counted, ...uploadPace(displays.sockets.size) };
      });
    },
  };
}
