import { PROBED_STORES } from '#shared/protocol/connection-test.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Database } from '../platform/database.ts';
import type { CreateRateLimit } from '../platform/rate-limit.ts';
import type { Api } from '../transport/api.ts';
import type { Diagnostics } from './service.ts';

export const PROBES_PER_MINUTE = 10;

interface Dependencies {
  database: Database;
  diagnostics: Diagnostics;
  createRateLimit: CreateRateLimit;
}

export function addDiagnosticRoutes(api: Api, dependencies: Dependencies): void {
  const { database, diagnostics, createRateLimit } = dependencies;
  const limit = createRateLimit({ name: 'probe', attempts: PROBES_PER_MINUTE, perSeconds: 60 });

  for (const store of PROBED_STORES) {
    api.publicRoute({ method: 'post', path: `/connection-test/${store}` }, async ({ address }) => {
      // The limit is counted in the database, and would wait on one that has stopped answering.
      if (!(await database.isReachable())) {
        throw new Refusal('unavailable', 'The server cannot reach its database.');
      }
      await limit.spend(`${store} ${address}`);
      return diagnostics.probe(store);
    });
  }
}
