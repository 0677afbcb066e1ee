import { answer, type Channel, type IdentifyScreen } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import { sentBatchSchema } from '#shared/reports/plays/batch-schema.ts';
import type { PlayReceipt } from '#shared/reports/plays/batch.ts';
import { uploadIntervalMs } from '#shared/reports/plays/pace.ts';
import type { Plays } from './service.ts';

interface Dependencies {
  plays: Plays;
  identifyScreen: IdentifyScreen;
  log: Log;
}

export function receivePlays(displays: Channel<EventsToDisplay>, dependencies: Dependencies): void {
  const { plays, identifyScreen, log } = dependencies;
  answer(
    displays,
    log,
    { event: 'log-plays', request: sentBatchSchema, identify: identifyScreen },
    async (batch, screen): Promise<PlayReceipt> => {
      const counted = await plays.record(screen.screenId, batch);
      return { ...counted, nextUploadMs: uploadIntervalMs(displays.sockets.size) };
    },
  );
}
