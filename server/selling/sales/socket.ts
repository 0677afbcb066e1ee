import type { Screens } from '#server/fleet/screens/service.ts';
import { identifyScreen, type Sockets } from '#server/platform/live/sockets.ts';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { MINUTE_MS } from '#shared/schedule/zone.ts';
import type { Sales } from './service.ts';

/** Tells a kiosk what goes with what, and no figures. */
export function serveBoughtTogether(
  { displayTopic }: Sockets,
  sales: Sales,
  screens: Screens,
): void {
  displayTopic({
    name: 'bought-together',
    async onRequest(socket) {
      const { businessId, shopId, role } = await screens.require(identifyScreen(socket).screenId);
      if (role !== 'kiosk') throw new Refusal('forbidden', msg('Only a kiosk suggests products.'));
      return { businessId, shopId };
    },
    dependsOn: () => [],
    read: ({ businessId, shopId }) => sales.boughtTogether(businessId, shopId),
    refreshEveryMs: 60 * MINUTE_MS,
  });
}
