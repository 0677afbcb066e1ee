import type { Shops } from '#server/fleet/shops/service.ts';
import type { Takeovers } from '#server/fleet/takeovers/service.ts';
import { createBatcher } from '#server/platform/db/batcher.ts';
import { byBusiness } from '#server/platform/db/by-business.ts';
import { claimsToBeScreen, identifyScreen, type Sockets } from '#server/platform/live/sockets.ts';
import { screenView, type Feeds } from '#server/signage/feeds/service.ts';
import type { Layouts } from '#server/signage/layouts/service.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { feedsOf } from '#shared/layouts/layout.ts';
import { revisionIn } from '#shared/programme/loops.ts';
import type { ScreenSetup } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';
import type { FollowLook } from './look-socket.ts';
import type { ScreenRecord, Screens } from './service.ts';
import { placesAmong, setupOf, type Place, type PlaceOf } from './views.ts';

interface Dependencies {
  screens: Screens;
  shops: Shops;
  feeds: Feeds;
  layouts: Layouts;
  takeovers: Takeovers;
  followLook: FollowLook;
}

const eachOnce = (records: ScreenRecord[], field: 'businessId' | 'shopId' | 'feedId'): string[] => [
  ...new Set(records.map((record) => record[field])),
];

const isOwnPlace = ({ shopId, feedId }: ScreenRecord, place?: Place): boolean =>
  place?.shop.id === shopId && place.feedId === feedId;

function placesByBusiness(shopsOf: Map<string, Shop[]>, feedIdsOf: Map<string, string[]>): PlaceOf {
  const placesIn = new Map(
    [...shopsOf].map(([id, shops]) => [id, placesAmong(shops, feedIdsOf.get(id))]),
  );
  return (record) => placesIn.get(record.businessId)?.(record);
}

/** Sends each paired screen its setup, and then the look and the feed that the setup names. */
export function serveSetups(sockets: Sockets, dependencies: Dependencies): void {
  const { displayTopic, placements } = sockets;
  const { screens, shops, feeds, layouts, takeovers, followLook } = dependencies;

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

  /** A chain has hundreds of shops and feeds, so all are read only if a screen's own has gone. */
  async function findPlaces(records: ScreenRecord[]): Promise<PlaceOf> {
    const businessIds = eachOnce(records, 'businessId');
    // A feed that is being played is known to exist.
    const arePlayed = records.every(({ businessId, feedId, shopId }) =>
      playing.valueOf({ businessId, feedId, shopId }),
    );
    const placeOf = placesByBusiness(
      ...(await Promise.all([
        shops.listEach(businessIds, eachOnce(records, 'shopId')),
        arePlayed
          ? byBusiness(records, ({ feedId }) => feedId)
          : feeds.idsOf(businessIds, eachOnce(records, 'feedId')),
      ])),
    );
    if (records.every((record) => isOwnPlace(record, placeOf(record)))) return placeOf;
    return placesByBusiness(
      ...(await Promise.all([shops.listEach(businessIds), feeds.idsOf(businessIds)])),
    );
  }

  // Screens are read first, so that a shop or feed that one was just given is found.
  async function findSetups(ids: string[]): Promise<{ tokenHash?: string; setup: ScreenSetup }[]> {
    const known = ids.flatMap((id) => screens.justConnected(id) ?? []);
    const unknown = ids.filter((id) => !screens.justConnected(id));
    const records = unknown.length > 0 ? [...known, ...(await screens.findAll(unknown))] : known;
    const layoutIds = [...new Set(records.flatMap(({ layoutId }) => layoutId ?? []))];
    const [placeOf, takeoversOf, used] = await Promise.all([
      findPlaces(records),
      takeovers.listEach(eachOnce(records, 'businessId')),
      Promise.all(layoutIds.map((id) => layouts.find(id))),
    ]);
    const layoutWith = new Map(layoutIds.map((id, index) => [id, used[index]]));
    return records.flatMap((record) => {
      const { businessId, tokenHash } = record;
      const place = placeOf(record);
      if (!place) return [];
      const setup = setupOf(record, place, takeoversOf.get(businessId) ?? []);
      if (record.layoutId) setup.layout = layoutWith.get(record.layoutId);
      return { tokenHash, setup };
    });
  }
  const findSetup = createBatcher(findSetups, ({ setup }) => setup.id);

  const setups = displayTopic({
    name: 'screen',
    onConnect: (socket) => (claimsToBeScreen(socket) ? identifyScreen(socket) : undefined),
    dependsOn: ({ businessId, screenId }) => [businessId, screenId],
    async read({ screenId, tokenHash }) {
      const found = await findSetup(screenId);
      if (!found) throw new Refusal('screen-token-invalid');
      if (found.tokenHash !== tokenHash) throw new Refusal('screen-token-replaced');
      return found.setup;
    },
    afterSend(socket, { feedId: ownId, layout, shopId, role }, { businessId }) {
      // A player that knows no layouts plays the first zone's feed.
      const [feedId = ownId] = layout ? feedsOf(layout) : [];
      followLook(socket, { businessId, shopId });
      playing.follow(socket, { businessId, feedId, shopId });
      placements.emit('placed', socket, { businessId, shopId, role });
    },
    dismiss(socket, { code }) {
      const reason = code === 'screen-token-replaced' ? code : 'screen-token-invalid';
      socket.emit('screen-removed', reason);
      socket.disconnect(true);
    },
  });
  screens.events.on('changed', (_businessId, screenId) => setups.refresh(screenId));
  screens.events.on('erased', setups.refresh);
  layouts.news.on('changed', (layoutId, businessId) =>
    // An update also repeats the reads under way, one of which may be taking up this layout.
    setups.update(businessId, (setup, { screenId }) => {
      if (setup.layoutId === layoutId) setups.refresh(screenId);
      return setup;
    }),
  );
  shops.events.on('changed', setups.refresh);
  takeovers.events.on('changed', setups.refresh);
}
