import { setTimeout as sleep } from 'node:timers/promises';
import { answer, identifyScreen } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { sentBatchSchema } from '#shared/reports/plays/batch-schema.ts';
import type { PlayReceipt } from '#shared/reports/plays/batch.ts';
import { uploadPace } from '#shared/reports/plays/limits.ts';
import { addPlayRoutes } from './routes.ts';
import { createPlays, type Dependencies, type Plays } from './service.ts';

/** On a server with many displays, uploads wait for each other, and then share their queries. */
const GATHERING = { msPerDisplay: 0.1, longestMs: 1000 };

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
      let gathering: Promise<unknown> | undefined;
      function gather(): Promise<unknown> {
        const ms = Math.min(displays.sockets.size * GATHERING.msPerDisplay, GATHERING.longestMs);
        return (gathering ??= sleep(ms).then(() => (gathering = undefined)));
      }

      const spec = { event: 'log-plays', request: sentBatchSchema, identify: identifyScreen };
      answer(displays, log, spec, async (batch, screen): Promise<PlayReceipt> => {
        await gather();
        const counted = await plays.record(screen.screenId, batch);
        return { ...counted, ...uploadPace(displays.sockets.size) };
      });
    },
  };
}
