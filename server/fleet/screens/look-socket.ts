import { businessKeyOf } from '#server/platform/live/anonymous.ts';
import { claimsToBeScreen, type Connection, type Sockets } from '#server/platform/live/sockets.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import { createLookReader, type LookSources } from './looks.ts';

type Display = Connection<EventsToDisplay>;
type ShopKey = { businessId: string; shopId: string };

/** Has a paired screen follow the look of this shop, if it asked for one. */
export type FollowLook = (socket: Display, shop: ShopKey) => void;

const wantsLook = ({ handshake }: Display): boolean => typeof handshake.auth.look === 'string';

/** Tells displays their language and brand. A shop's screens share one room, and one read. */
export function serveLooks(
  { displayTopic }: Sockets,
  dependencies: LookSources & { feeds: Feeds },
): FollowLook {
  const { businesses, shops, catalogues, feeds } = dependencies;
  const readLook = createLookReader(dependencies);
  // Changes name a business by its id, and anonymous displays by its key.
  const keysById = new Map<string, string>();

  const looks = displayTopic({
    name: 'look',
    onConnect: (socket): ShopKey | { businessKey: string } | undefined =>
      wantsLook(socket) && !claimsToBeScreen(socket)
        ? { businessKey: businessKeyOf(socket) }
        : undefined,
    dependsOn: (key) => ['businessKey' in key ? key.businessKey : key.businessId],
    async read(key) {
      if ('shopId' in key) return readLook(key.businessId, key.shopId);
      const businessId = await feeds.businessIdOf(key.businessKey);
      keysById.set(businessId, key.businessKey);
      return readLook(businessId);
    },
    // Thousands reconnect at once, and nearly all of them hold the look already.
    isNewsTo({ handshake: { auth } }, { version }) {
      const isNews = auth.look !== version;
      // By the time that it is moved to another shop, it may hold something else.
      auth.look = '';
      return isNews;
    },
    // The feed's topic, or the setup's, tells them that the business has gone.
    dismiss() {},
  });

  function refresh(businessId: string): void {
    looks.refresh(businessId);
    looks.refresh(keysById.get(businessId) ?? '');
  }
  businesses.changes.on('changed', refresh);
  shops.events.on('changed', refresh);
  catalogues.events.on('changed', refresh);

  return (socket, shop) => {
    if (wantsLook(socket)) looks.follow(socket, shop);
  };
}
