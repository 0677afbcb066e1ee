export const ROLES = ['owner', 'editor', 'counter'] as const;
export type Role = (typeof ROLES)[number];

type Holder = Role | 'token';

/** Who may do what, on the server and in the app. A `token` is one of the owner's API tokens. */
const HOLDERS = {
  'edit-content': ['owner', 'token', 'editor'],
  'edit-catalogue': ['owner', 'token', 'editor'],
  'mark-sold-out': ['owner', 'token', 'editor', 'counter'],
  'handle-orders': ['owner', 'token', 'counter'],
  'see-shops': ['owner', 'token', 'editor', 'counter'],
  'see-sales': ['owner', 'token'],
  'manage-screens': ['owner', 'token'],
  // A token that leaks must not be able to lock its owner out, or to let anyone else in.
  'manage-staff': ['owner'],
  'see-history': ['owner'],
  'manage-business': ['owner'],
  'manage-api-tokens': ['owner'],
  'manage-own-account': ['owner', 'editor', 'counter'],
} as const satisfies Record<string, readonly Holder[]>;

export type Permission = keyof typeof HOLDERS;

export function roleMay(holder: Holder, permission: Permission): boolean {
  return HOLDERS[permission].some((each) => each === holder);
}

/** A user, acting for a business. */
export interface Member {
  userId: string;
  businessId: string;
  role: Role;
  /** Set for someone who works in one shop, and may act only there. */
  shopId?: string;
  /** Set when it was read with the session, which spares each edit's history entry a query. */
  person?: { name: string; email: string };
  /** Set when it is a program that acts, through one of the user's API tokens. */
  token?: { id: string; name: string };
}

export function worksIn(member: Pick<Member, 'shopId'>, shopId: string): boolean {
  return member.shopId === undefined || member.shopId === shopId;
}
