import type { EventsToDisplay } from '#shared/protocol/events.ts';
import type { Feeds } from '../feeds/service.ts';
import { createCoalescer } from '../platform/coalesce.ts';
import type { Log } from '../platform/log.ts';
import { digest } from '../platform/random.ts';
import { feedRoom } from '../transport/rooms.ts';
import type { Channel, Connection } from '../transport/sockets.ts';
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
export function createDispatch(
  displays: Channel<EventsToDisplay>,
  dependencies: Dependencies,
): Dispatch {
  const { fleets, feeds, log } = dependencies;
  const businesses = new Map<string, { connected: Set<ConnectedScreen>; due: Set<string> }>();
  const coalescer = createCoalescer(catchUp, log);

  async function catchUp(businessId: string): Promise<void> {
    const business = businesses.get(businessId);
    if (!business) return;
    const due = [...business.connected].filter(({ screenId }) => business.due.has(screenId));
    business.due.clear();
    try {
      const assignments = await fleets.assignments(
        businessId,
        due.map(({ screenId }) => screenId),
      );
      const moved = new Map<string, ConnectedScreen[]>();
      for (const screen of due) {
        const feedId = tell(screen, assignments.get(screen.screenId));
        if (!feedId || feedId === screen.feedId) continue;
        if (!moved.has(feedId)) moved.set(feedId, []);
        moved.get(feedId)?.push(screen);
      }
      for (const [feedId, screens] of moved) await sendFeed(businessId, feedId, screens);
    } catch (error) {
      due.forEach(({ screenId }) => business.due.add(screenId));
      throw error;
    }
  }

  /** Returns the feed that the screen should be on, unless it has been cut off. */
  function tell(screen: ConnectedScreen, assignment: Assignment | undefined): string | undefined {
    if (!assignment || assignment.tokenHash !== screen.tokenHash) {
      screen.socket.emit(
        'screen-removed',
        assignment ? 'screen-token-replaced' : 'screen-token-invalid',
      );
      screen.socket.disconnect(true);
      return undefined;
    }
    const setupDigest = digest(JSON.stringify(assignment.setup));
    if (setupDigest !== screen.setupDigest) screen.socket.emit('screen-changed', assignment.setup);
    screen.setupDigest = setupDigest;
    return assignment.setup.feedId;
  }

  // Join, then read: a change between the two is heard twice, never missed.
  async function sendFeed(
    businessId: string,
    feedId: string,
    screens: ConnectedScreen[],
  ): Promise<void> {
    for (const screen of screens) {
      const { socket } = screen;
      for (const room of socket.rooms) if (room !== socket.id) void socket.leave(room);
      void socket.join(feedRoom(feedId));
      screen.feedId = undefined;
    }
    const feed = await feeds.findForScreens(businessId, feedId);
    displays.to(screens.map(({ socket }) => socket.id)).emit('feed-changed', feed);
    for (const screen of screens) screen.feedId = feedId;
  }

  function review(businessId: string, screenId?: string): void {
    const business = businesses.get(businessId);
    if (!business) return;
    if (screenId) business.due.add(screenId);
    else business.connected.forEach((screen) => business.due.add(screen.screenId));
    coalescer.request(businessId);
  }

  return {
    review,
    reviewAll: () => businesses.forEach((_, businessId) => review(businessId)),
    stop: coalescer.stop,

    add(screen) {
      const business = businesses.get(screen.businessId) ?? {
        connected: new Set(),
        due: new Set(),
      };
      businesses.set(screen.businessId, business);
      business.connected.add(screen);
      review(screen.businessId, screen.screenId);
    },

    remove(screen) {
      const business = businesses.get(screen.businessId);
      business?.connected.delete(screen);
      if (business?.connected.size === 0) businesses.delete(screen.businessId);
    },
  };
}
