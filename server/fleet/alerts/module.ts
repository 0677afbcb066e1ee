import type { Module } from '#server/platform/modules/module.ts';
import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import { ALERT_CHECK_MS, createAlerts, type Alerts, type Dependencies } from './service.ts';

export function alertsModule(dependencies: Dependencies): Module<{ alerts: Alerts }> {
  const { addresses } = dependencies;
  const alerts = createAlerts(dependencies);
  return {
    services: { alerts },
    collections: { alerts: 'erased', outages: 'erased' },
    eraseBusiness: alerts.eraseAll,
    mediaInUse: null,
    downloads: [],
    chores: [
      { name: 'alerts', everyMs: ALERT_CHECK_MS, run: () => alerts.check(linkOrigin(addresses)) },
    ],
  };
}
