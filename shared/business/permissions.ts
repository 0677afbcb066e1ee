export const ROLES = ['owner'] as const;
export type Role = (typeof ROLES)[number];

export type Permission =
  | 'edit-content'
  | 'manage-screens'
  | 'manage-business'
  | 'manage-own-account'
  | 'manage-api-tokens';

const PERMISSIONS: Record<Role, readonly Permission[]> = {
  owner: [
    'edit-content',
    'manage-screens',
    'manage-business',
    'manage-own-account',
    'manage-api-tokens',
  ],
};

export function roleMay(role: Role, permission: Permission): boolean {
  return PERMISSIONS[role].includes(permission);
}

/** A token that leaks must not be able to lock its owner out, or to make another. */
export function tokenMay(permission: Permission): boolean {
  return permission === 'edit-content' || permission === 'manage-screens';
}

/** A user, acting for a business. */
export interface Member {
  userId: string;
  businessId: string;
  role: Role;
  /** Set when it is a program that acts, through one of the user's API tokens. */
  token?: { id: string; name: string };
}
