import { setTimeout as sleep } from 'node:timers/promises';
import type { CreateRateLimit } from '#server/platform/db/rate-limit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { PROBED_STORES, probeReply } from '#shared/protocol/connection-test.ts';
import type { Diagnostics } from './service.ts';

export const PROBES_PER_MINUTE = 10;
const DEADLINE_SECONDS = 5;

/** The driver waits without end on a database that has frozen with its connections open. */
async function deadline(): Promise<never> {
  await sleep(DEADLINE_SECONDS * 1000, undefined, { ref: false });
  throw new Refusal(
    'unavailable',
    msg('The database did not answer in {seconds} seconds.', { seconds: DEADLINE_SECONDS }),
  );
}

export function addDiagnosticRoutes(
  api: Api,
  diagnostics: Diagnostics,
  createRateLimit: CreateRateLimit,
): void {
  const limit = createRateLimit({ name: 'probe', attempts: PROBES_PER_MINUTE, perSeconds: 60 });

  for (const store of PROBED_STORES) {
    api.publicRoute(
      {
        method: 'post',
        path: `/connection-test/${store}`,
        summary: `Probe the ${store}`,
        reply: probeReply,
      },
      ({ address }) => {
        const probing = limit.spend(`${store} ${address}`).then(() => diagnostics.probe(store));
        return Promise.race([probing, deadline()]);
      },
    );
  }
}
