import type { Presence } from '#server/fleet/presence/service.ts';
import type { Fleets } from '#server/fleet/screens/service.ts';
import type { Businesses } from '#server/identity/businesses/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import { ALERT_CHECK_MS, createAlerts, type Alerts } from './service.ts';

interface Dependencies extends Platform {
  businesses: Businesses;
  presence: Presence;
  fleets: Fleets;
}

export function alertsModule(dependencies: Dependencies): Module<{ alerts: Alerts }> {
  const { config, addresses } = dependencies;
  const alerts = createAlerts({ ...dependencies, sendsMail: config.SMTP_URL !== undefined });
  return {
    services: { alerts },
    collections: { alerts: 'erased', outages: 'erased' },
    eraseBusiness: alerts.eraseAll,
    mediaInUse: null,
    chores: [
      { name: 'alerts', everyMs: ALERT_CHECK_MS, run: () => alerts.check(linkOrigin(addresses)) },
    ],
  };
}
