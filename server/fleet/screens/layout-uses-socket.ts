import type { Shops } from '#server/fleet/shops/service.ts';
import { editorWho } from '#server/platform/live/sockets.ts';
import type { SocketContext } from '#server/platform/modules/module.ts';
import { inSlices } from '#server/platform/runtime/time-slices.ts';
import { groupScreens } from '#shared/screens/named-screens.ts';
import type { Fleets } from './fleets.ts';
import type { Screens } from './service.ts';

/** Tells whoever edits layouts which screens have each. */
export function serveLayoutUses(
  { editorTopic, identifyEditor }: SocketContext,
  { screens, fleets, shops }: { screens: Screens; fleets: Fleets; shops: Shops },
): void {
  const identify = editorWho(identifyEditor, 'edit-layouts');
  const topic = editorTopic({
    name: 'layout-uses',
    onRequest: async (socket) => ({ businessId: (await identify(socket)).businessId }),
    dependsOn: ({ businessId }) => [businessId],
    read: async ({ businessId }) =>
      inSlices(
        groupScreens(await fleets.read(businessId), ({ layoutId }) => layoutId ?? undefined),
      ),
    isPatched: true,
    // A change to a whole shop is a write for each of its screens.
    restMs: 1000,
  });
  screens.events.on('changed', topic.refresh);
  shops.events.on('changed', topic.refresh);
}
