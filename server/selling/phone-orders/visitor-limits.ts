import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '#shared/core/refusal.ts';

/** On each server. A shop's Wi-Fi is one address, and so are many of a mobile network's phones. */
export const MAX_PHONES_AT_ADDRESS = 2000;
export const MAX_PHONES = 20_000;
/** In a minute. Each follow is answered with a whole value, and a menu is large. */
export const MAX_FOLLOWS = 120;
export const MAX_FOLLOWS_AT_ADDRESS = 4 * MAX_PHONES_AT_ADDRESS;
export const MAX_MENUS_AT_ADDRESS = 1200;

export interface Visitor {
  id: string;
  address: string;
}

/** They count only customers' phones, so a crowd takes nothing from the screens at its address. */
export interface VisitorLimits {
  requireRoom: (address: string) => void;
  /** Counts a phone until the returned function is called. */
  enter: (address: string) => () => void;
  spendFollow: (visitor: Visitor, topic: string) => Promise<void>;
}

const perMinute = (points: number): RateLimiterMemory =>
  new RateLimiterMemory({ points, duration: 60 });

export function createVisitorLimits(): VisitorLimits {
  const counts = new Map<string, number>();
  let total = 0;
  const follows = perMinute(MAX_FOLLOWS);
  const followsAt = perMinute(MAX_FOLLOWS_AT_ADDRESS);
  const menusAt = perMinute(MAX_MENUS_AT_ADDRESS);

  function add(address: string, step: number): void {
    total += step;
    const count = (counts.get(address) ?? 0) + step;
    if (count > 0) counts.set(address, count);
    else counts.delete(address);
  }

  return {
    requireRoom(address) {
      if (total >= MAX_PHONES || (counts.get(address) ?? 0) >= MAX_PHONES_AT_ADDRESS)
        throw new Refusal('too-many-requests');
    },

    enter(address) {
      add(address, 1);
      return () => add(address, -1);
    },

    async spendFollow({ id, address }, topic) {
      try {
        // Its own share first, so that one phone cannot use up its neighbours'.
        await follows.consume(id);
        await followsAt.consume(address);
        if (topic === 'menu') await menusAt.consume(address);
      } catch {
        throw new Refusal('too-many-requests');
      }
    },
  };
}
