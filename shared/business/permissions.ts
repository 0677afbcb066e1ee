export type Role = 'owner';
export type Permission = 'edit-content';

const PERMISSIONS: Record<Role, readonly Permission[]> = {
  owner: ['edit-content'],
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
