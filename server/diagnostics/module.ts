import { z } from 'zod';
import { answer } from '#server/platform/live/sockets.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addDiagnosticRoutes } from './routes.ts';
import { createDiagnostics, PROBE_LIFE_MS } from './service.ts';

export function diagnosticsModule({ database, log, createRateLimit }: Platform): Module {
  const diagnostics = createDiagnostics(database);
  return {
    services: {},
    collections: {
      probes: 'no-business-data',
      'probes.files': 'no-business-data',
      'probes.chunks': 'no-business-data',
    },
    eraseBusiness: null,
    mediaInUse: null,
    routes: { Service: (api) => addDiagnosticRoutes(api, diagnostics, createRateLimit) },
    sockets({ testers }) {
      // Touches no store, so this check still passes while the database is away.
      const spec = { event: 'round-trip', request: z.unknown(), identify: (): void => {} };
      answer(testers, log, spec, () => true);
    },
    chores: [{ name: 'sweep probes', everyMs: PROBE_LIFE_MS, run: diagnostics.sweep }],
  };
}
