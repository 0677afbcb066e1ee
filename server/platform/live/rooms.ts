const BUSINESS = 'business:';
const FEED = 'feed:';

/** Anonymous displays gather by their business's name key, and editors by its id. */
export const businessRoom = (keyOrId: string): string => BUSINESS + keyOrId;

/** Of a business's editors, those who may manage its screens. */
export const screenManagersRoom = (businessId: string): string => `screen-managers:${businessId}`;

/** Paired screens gather by their feed. */
export const feedRoom = (feedId: string): string => FEED + feedId;

function namesAfter(prefix: string, rooms: Iterable<string>): string[] {
  return [...rooms]
    .filter((room) => room.startsWith(prefix))
    .map((room) => room.slice(prefix.length));
}

export const businessesIn = (rooms: Iterable<string>): string[] => namesAfter(BUSINESS, rooms);
export const feedsIn = (rooms: Iterable<string>): string[] => namesAfter(FEED, rooms);
