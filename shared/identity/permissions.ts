import { msg } from '../core/message.ts';
import { Refusal } from '../core/refusal.ts';

export const ROLES = ['owner', 'editor', 'manager', 'counter'] as const;
export type Role = (typeof ROLES)[number];

type Holder = Role | 'token';

/** Who may do what, on the server and in the app. A `token` is one of the owner's API tokens. */
const HOLDERS = {
  'edit-content': ['owner', 'token', 'editor', 'manager'],
  'edit-layouts': ['owner', 'token', 'editor'],
  'edit-catalogue': ['owner', 'token', 'editor'],
  'mark-sold-out': ['owner', 'token', 'editor', 'manager', 'counter'],
  'handle-orders': ['owner', 'token', 'manager', 'counter'],
  'write-messages': ['owner', 'token', 'editor', 'manager', 'counter'],
  'call-numbers': ['owner', 'token', 'editor', 'manager', 'counter'],
  'see-shops': ['owner', 'token', 'editor', 'manager', 'counter'],
  'see-sales': ['owner', 'token', 'manager'],
  'manage-screens': ['owner', 'token', 'manager'],
  // A token that leaks must not be able to lock its owner out, or to let anyone else in.
  'manage-staff': ['owner'],
  'see-history': ['owner'],
  'manage-business': ['owner'],
  'manage-api-tokens': ['owner'],
  'manage-own-account': ['owner', 'editor', 'manager', 'counter'],
} as const satisfies Record<string, readonly Holder[]>;

export type Permission = keyof typeof HOLDERS;

export function roleMay(holder: Holder, permission: Permission): boolean {
  return HOLDERS[permission].some((each) => each === holder);
}

/** What has been chosen for an editor or a manager. An empty list means none, and never all. */
export type Limits = {
  feedIds: string[];
  /** Only for an editor, since a manager has a `shopId`. */
  shopIds?: string[];
};

/** The part of a business that someone may touch. With neither field, all of it. */
export type Reach = {
  /** Set for someone who works in one shop, and may act only there. */
  shopId?: string;
  limits?: Limits;
};

/** A user, acting for a business. */
export interface Member extends Reach {
  userId: string;
  businessId: string;
  role: Role;
  /** Set when it was read with the session, which spares each edit's history entry a query. */
  person?: { name: string; email: string };
  /** Set when it is a program that acts, through one of the user's API tokens. */
  token?: { id: string; name: string };
}

export type BusinessReach = Reach & { businessId: string };

/** As a topic's key, it gives one room to all who are shown the same. */
export function reachOf({ businessId, shopId, limits }: BusinessReach): BusinessReach {
  return { businessId, shopId, limits };
}

export function isLimited({ shopId, limits }: Reach): boolean {
  return shopId !== undefined || limits !== undefined;
}

export function worksIn({ shopId: own, limits }: Reach, shopId: string): boolean {
  if (own !== undefined) return own === shopId;
  return !limits || (limits.shopIds ?? []).includes(shopId);
}

export function mayEditFeed(reach: Reach, feedId: string): boolean {
  return !isLimited(reach) || (reach.limits?.feedIds ?? []).includes(feedId);
}

export function requireShopWithin(reach: Reach, shopId: string): void {
  if (!worksIn(reach, shopId)) throw new Refusal('forbidden', msg('You work in another shop.'));
}

export function requireFeedWithin(reach: Reach, feedId: string): void {
  if (!mayEditFeed(reach, feedId))
    throw new Refusal('forbidden', msg('That is not one of your feeds.'));
}

/** As their role may, except that a manager edits content only once they have a feed. */
export function memberMay(member: Reach & { role: Role }, permission: Permission): boolean {
  const lacksFeeds = member.role === 'manager' && !member.limits?.feedIds.length;
  return roleMay(member.role, permission) && !(permission === 'edit-content' && lacksFeeds);
}
