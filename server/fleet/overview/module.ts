import type { Alerts } from '#server/fleet/alerts/service.ts';
import { batchingPauseMs, type Presence } from '#server/fleet/presence/service.ts';
import type { Fleets, Screens } from '#server/fleet/screens/service.ts';
import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { editorIf } from '#server/platform/live/sockets.ts';
import type { Module, Platform, SocketContext } from '#server/platform/modules/module.ts';
import { roleMay } from '#shared/identity/permissions.ts';
import type { Fleet } from '#shared/screens/screen.ts';

interface Dependencies extends Platform {
  shops: Shops;
  presence: Presence;
  takeovers: Takeovers;
  screens: Screens;
  fleets: Fleets;
  alerts: Alerts;
}

/** Enough to tell whether an edit has reached each screen. */
function receiptsView({ shops, screens }: Fleet): Fleet {
  return {
    shops,
    screens: screens.map(({ report, ...screen }) => ({
      ...screen,
      report: report && { ...report, lastError: null },
    })),
    takeovers: [],
  };
}

/** Sends a business's editors its whole fleet: one event for any number of changes. */
function serveFleets(
  { editorTopic, identifyEditor }: SocketContext,
  dependencies: Dependencies,
): void {
  const { screens, shops, takeovers, presence, fleets, alerts } = dependencies;
  const topic = editorTopic({
    name: 'fleet',
    async onConnect(socket) {
      const member = await editorIf(identifyEditor, 'edit-content', socket);
      return (
        member && {
          businessId: member.businessId,
          isManager: roleMay(member.role, 'manage-screens'),
        }
      );
    },
    dependsOn: ({ businessId }) => [businessId],
    async read({ businessId, isManager }) {
      const fleet = await fleets.read(businessId);
      return isManager ? { ...fleet, alerts: await alerts.list(businessId) } : receiptsView(fleet);
    },
    restMs: (fleet) => batchingPauseMs(fleet.screens.length) / 2,
  });
  screens.events.on('changed', topic.refresh);
  for (const { events } of [shops, takeovers, presence, alerts])
    events.on('changed', topic.refresh);
}

/** Keeps a business's editors up to date on its screens, shops, takeovers and alerts. */
export function overviewModule(dependencies: Dependencies): Module {
  return {
    services: {},
    collections: {},
    eraseBusiness: null,
    mediaInUse: null,
    sockets: (sockets) => serveFleets(sockets, dependencies),
  };
}
