import { ROLE_PATHS } from '#shared/protocol/pages.ts';
import type { ScreenRole } from '#shared/screens/screen.ts';

/** False if this browser could not run that page. */
export function openRolePage(role: ScreenRole): boolean {
  // Popovers came last of all that the ordering components need.
  if (role === 'kiosk' && !('popover' in document.body)) return false;
  // An offline start can find another role's page at this address, and would do so again.
  if (location.pathname !== ROLE_PATHS[role]) {
    location.replace(ROLE_PATHS[role] + location.search + location.hash);
  }
  return true;
}
