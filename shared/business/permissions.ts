export type Role = 'owner';
export type Permission = 'edit-content';

const PERMISSIONS: Record<Role, readonly Permission[]> = {
  owner: ['edit-content'],
};

export function roleMay(role: Role, permission: Permission): boolean {
  return PERMISSIONS[role].includes(permission);
}
