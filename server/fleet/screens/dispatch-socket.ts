import { createJointCoalescer } from '#server/platform/db/coalesce.ts';
import { feedRoom } from '#server/platform/live/rooms.ts';
import type { Connection, Sockets } from '#server/platform/live/sockets.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { digest } from '#server/platform/runtime/random.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import type { Assignment, Fleets } from './fleets.ts';

export interface ConnectedScreen {
  socket: Connection<EventsToDisplay>;
  businessId: string;
  screenId: string;
  tokenHash?: string;
  /** What it was last sent. */
  setupDigest?: string;
  feedId?: string;
}

export interface Dispatch {
  add: (screen: ConnectedScreen) => void;
  remove: (screen: ConnectedScreen) => void;
  /** Something changed for one screen, or for any of a business's. */
  review: (businessId: string, screenId?: string) => void;
  reviewAll: () => void;
  stop: () => void;
}

interface Dependencies {
  fleets: Fleets;
  feeds: Feeds;
  log: Log;
}

/**
 * Keeps each connected screen told of how things stand. Connecting, a new setting, a takeover and a
 * removal all take the one path: mark the screens, read once for all of them, send what differs.
 */
export function createDispatch({ feedRooms }: Sockets, dependencies: Dependencies): Dispatch {
  const { fleets, feeds, log } = dependencies;
  // By business and then by screen, whose link may be open in more than one place.
  const connected = new Map<string, Map<string, ConnectedScreen[]>>();
  const coalescer = createJointCoalescer(catchUp, log);

  async function catchUp(screens: ConnectedScreen[]): Promise<void> {
    const assignments = await fleets.assignments(
      screens.map(({ screenId }) => screenId),
      (feedId) => feedRooms.snapshotOf(feedRoom(feedId)) !== undefined,
    );
    for (const screen of screens) tell(screen, assignments.get(screen.screenId));
  }

  function tell(screen: ConnectedScreen, assignment: Assignment | undefined): void {
    const { socket, businessId } = screen;
    if (!assignment || assignment.tokenHash !== screen.tokenHash) {
      socket.emit('screen-removed', assignment ? 'screen-token-replaced' : 'screen-token-invalid');
      socket.disconnect(true);
      return;
    }

    const setupDigest = digest(JSON.stringify(assignment.setup));
    if (setupDigest !== screen.setupDigest) socket.emit('screen-changed', assignment.setup);
    screen.setupDigest = setupDigest;

    const { feedId } = assignment.setup;
    if (feedId === screen.feedId) return;
    if (screen.feedId) void socket.leave(feedRoom(screen.feedId));
    feedRooms.enter(socket, feedRoom(feedId), () => feeds.findForScreens(businessId, feedId));
    screen.feedId = feedId;
  }

  function review(businessId: string, screenId?: string): void {
    const own = connected.get(businessId);
    if (screenId) own?.get(screenId)?.forEach(coalescer.request);
    else own?.forEach((places) => places.forEach(coalescer.request));
  }

  return {
    review,
    reviewAll: () => connected.forEach((_, businessId) => review(businessId)),
    stop: coalescer.stop,

    add(screen) {
      const { businessId, screenId } = screen;
      const own = connected.get(businessId) ?? new Map<string, ConnectedScreen[]>();
      connected.set(businessId, own.set(screenId, (own.get(screenId) ?? []).concat(screen)));
      coalescer.request(screen);
    },

    remove(screen) {
      const { businessId, screenId } = screen;
      const own = connected.get(businessId);
      const others = own?.get(screenId)?.filter((each) => each !== screen) ?? [];
      if (others.length > 0) own?.set(screenId, others);
      else own?.delete(screenId);
      if (own?.size === 0) connected.delete(businessId);
    },
  };
}
