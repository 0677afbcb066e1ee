import { matchPath } from 'react-router';
import type { CurrentUser } from '#shared/identity/auth.ts';
import { memberMay, type Permission } from '#shared/identity/permissions.ts';
import {
  BRAND_PATH,
  CALLS_PATH,
  CATALOGUE_PATH,
  COUNTER_PATH,
  dashboardPath,
  HISTORY_PATH,
  LAYOUTS_PATH,
  LIBRARY_PATH,
  MESSAGES_PATH,
  SALES_PATH,
  SCREENS_PATH,
  SETTINGS_PATH,
  SOLD_OUT_PATH,
  STAFF_PATH,
  WALLS_PATH,
} from '#shared/protocol/pages.ts';

export type GroupId = 'home' | 'signage' | 'selling' | 'settings';

/**
 * The signed-in pages, in the order of the navigation. Each stands for the pages below it too.
 * Visitors load this file, so the labels and icons are kept apart, in `labels.ts`.
 */
const SECTIONS = [
  { id: 'dashboard', group: 'home', path: '/client', may: 'manage-business' },
  { id: 'content', group: 'signage', path: '/content', may: 'edit-content' },
  { id: 'schedule', group: 'signage', path: '/schedule', may: 'edit-content' },
  { id: 'library', group: 'signage', path: LIBRARY_PATH, may: 'edit-content' },
  { id: 'screens', group: 'signage', path: SCREENS_PATH, may: 'manage-screens' },
  { id: 'layouts', group: 'signage', path: LAYOUTS_PATH, may: 'edit-layouts' },
  { id: 'walls', group: 'signage', path: WALLS_PATH, may: 'manage-screens' },
  { id: 'insights', group: 'signage', path: '/insights', may: 'manage-screens' },
  { id: 'catalogue', group: 'selling', path: CATALOGUE_PATH, may: 'edit-catalogue' },
  { id: 'counter', group: 'selling', path: COUNTER_PATH, may: 'handle-orders' },
  { id: 'soldOut', group: 'selling', path: SOLD_OUT_PATH, may: 'mark-sold-out' },
  { id: 'sales', group: 'selling', path: SALES_PATH, may: 'see-sales' },
  // After the selling pages, which counter staff see first.
  { id: 'messages', group: 'signage', path: MESSAGES_PATH, may: 'write-messages' },
  { id: 'calls', group: 'signage', path: CALLS_PATH, may: 'call-numbers' },
  { id: 'settings', group: 'settings', path: SETTINGS_PATH, may: 'manage-own-account' },
  { id: 'brand', group: 'settings', path: BRAND_PATH, may: 'manage-business' },
  { id: 'staff', group: 'settings', path: STAFF_PATH, may: 'manage-staff' },
  { id: 'history', group: 'settings', path: HISTORY_PATH, may: 'see-history' },
] as const satisfies readonly { id: string; group: GroupId; path: string; may: Permission }[];

export type SectionId = (typeof SECTIONS)[number]['id'];

export interface Section {
  id: SectionId;
  group: GroupId;
  path: string;
  may: Permission;
}

/** Of those that fit, the one with the longest address. */
export function sectionAt(pathname: string): Section | undefined {
  return SECTIONS.filter(({ path }) => matchPath({ path, end: false }, pathname))
    .sort((one, other) => other.path.length - one.path.length)
    .at(0);
}

/** A limited editor is offered only the pages on which they have something to edit. */
function isFor(user: CurrentUser, { may, group }: Section): boolean {
  if (!memberMay(user, may)) return false;
  if (user.role !== 'editor' || !user.limits) return true;
  if (may === 'edit-layouts') return false;
  const { feedIds, shopIds = [] } = user.limits;
  if (group === 'selling' || may === 'call-numbers' || may === 'write-messages')
    return shopIds.length > 0;
  // With nothing at all, they stay where a page can say so.
  return may !== 'edit-content' || feedIds.length > 0 || shopIds.length === 0;
}

export function mayOpen(user: CurrentUser, pathname: string): boolean {
  const section = sectionAt(pathname);
  return section === undefined || isFor(user, section);
}

export function sectionsFor(user: CurrentUser): Section[] {
  return SECTIONS.filter((section) => isFor(user, section)).map((section) =>
    section.id === 'dashboard' ? { ...section, path: dashboardPath(user.businessKey) } : section,
  );
}

/** Where signing in leads: a manager's screens, a receptionist's calls, or the first page open to them. */
export function homePath(user: CurrentUser): string {
  if (user.role === 'manager') return SCREENS_PATH;
  if (user.role === 'counter' && !user.isSelling && !user.hasProducts) return CALLS_PATH;
  return sectionsFor(user)[0]?.path ?? SETTINGS_PATH;
}
