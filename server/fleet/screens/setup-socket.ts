import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { claimsToBeScreen } from '#server/platform/live/sockets.ts';
import type { Sockets } from '#server/platform/live/sockets.ts';
import { screenView, type Feeds } from '#server/signage/feeds/service.ts';
import { revisionIn } from '#shared/programme/loops.ts';
import type { Fleets } from './fleets.ts';
import type { ScreenSockets } from './screen-socket.ts';
import type { Screens } from './service.ts';

interface Dependencies extends Pick<ScreenSockets, 'identifyScreen'> {
  screens: Screens;
  fleets: Fleets;
  shops: Shops;
  feeds: Feeds;
  takeovers: Takeovers;
}

/** Sends each paired screen its setup, and then the feed that the setup names. */
export function serveSetups({ displayTopic }: Sockets, dependencies: Dependencies): void {
  const { screens, fleets, shops, feeds, takeovers, identifyScreen } = dependencies;

  const playing = displayTopic({
    name: 'feed',
    dependsOn: ({ feedId }: Record<'businessId' | 'feedId' | 'shopId', string>) => [feedId],
    read: ({ businessId, feedId, shopId }) => feeds.findForScreens(businessId, feedId, shopId),
    isPatched: true,
  });
  feeds.news.on('stored', (record) =>
    playing.update(record._id, (feed, { shopId }) =>
      revisionIn(record, shopId) > feed.revision ? screenView(record, shopId) : feed,
    ),
  );

  const setups = displayTopic({
    name: 'screen',
    onConnect(socket) {
      if (!claimsToBeScreen(socket)) return undefined;
      const { businessId, screenId, tokenHash } = identifyScreen(socket);
      return { businessId, screenId, tokenHash };
    },
    dependsOn: ({ businessId, screenId }) => [businessId, screenId],
    read: ({ screenId, tokenHash }) => fleets.setupFor(screenId, tokenHash),
    afterSend: (socket, { feedId, shopId }, { businessId }) =>
      playing.follow(socket, { businessId, feedId, shopId }),
    dismiss(socket, { code }) {
      socket.emit(
        'screen-removed',
        code === 'screen-token-replaced' ? code : 'screen-token-invalid',
      );
      socket.disconnect(true);
    },
  });
  screens.events.on('changed', (_businessId, screenId) => setups.refresh(screenId));
  screens.events.on('erased', setups.refresh);
  shops.events.on('changed', setups.refresh);
  takeovers.events.on('changed', setups.refresh);
}
