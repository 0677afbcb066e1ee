export const ROLES = ['owner'] as const;
export type Role = (typeof ROLES)[number];

export type Permission =
  'edit-content' | 'manage-screens' | 'manage-business' | 'manage-own-account';

const PERMISSIONS: Record<Role, readonly Permission[]> = {
  owner: ['edit-content', 'manage-screens', 'manage-business', 'manage-own-account'],
};

export function roleMay(role: Role, permission: Permission): boolean {
  return PERMISSIONS[role].includes(permission);
}

/** A signed-in user, acting for a business. */
export interface Member {
  userId: string;
  businessId: string;
  role: Role;
}
