import { matchPath } from 'react-router';
import type { CurrentUser } from '#shared/identity/auth.ts';
import { roleMay, type Permission, type Role } from '#shared/identity/permissions.ts';
import {
  ACCOUNT_PATH,
  CATALOGUE_PATH,
  COUNTER_PATH,
  dashboardPath,
  HISTORY_PATH,
  SALES_PATH,
  SCREENS_PATH,
  SOLD_OUT_PATH,
  STAFF_PATH,
} from '#shared/protocol/pages.ts';

/** The signed-in pages, in the order of the navigation. Each stands for the pages below it too. */
const SECTIONS = [
  { label: 'Content', path: '/content', may: 'edit-content' },
  { label: 'Schedule', path: '/schedule', may: 'edit-content' },
  { label: 'Screens', path: SCREENS_PATH, may: 'manage-screens' },
  { label: 'Catalogue', path: CATALOGUE_PATH, may: 'edit-catalogue' },
  { label: 'Counter', path: COUNTER_PATH, may: 'handle-orders' },
  { label: 'Sold out', path: SOLD_OUT_PATH, may: 'mark-sold-out' },
  { label: 'Sales', path: SALES_PATH, may: 'see-sales' },
  { label: 'Insights', path: '/insights', may: 'manage-screens' },
  { label: 'Staff', path: STAFF_PATH, may: 'manage-staff' },
  { label: 'History', path: HISTORY_PATH, may: 'see-history' },
  { label: 'Dashboard', path: '/client', may: 'manage-business' },
  { label: 'Account', path: ACCOUNT_PATH, may: 'manage-own-account' },
] as const satisfies readonly { label: string; path: string; may: Permission }[];

export type SectionLabel = (typeof SECTIONS)[number]['label'];

export interface SectionLink {
  label: SectionLabel;
  to: string;
}

/** Of those that fit, the one with the longest address. */
export function sectionAt(pathname: string): (typeof SECTIONS)[number] | undefined {
  return SECTIONS.filter(({ path }) => matchPath({ path, end: false }, pathname))
    .sort((one, other) => other.path.length - one.path.length)
    .at(0);
}

export function mayOpen(role: Role, pathname: string): boolean {
  const section = sectionAt(pathname);
  return section === undefined || roleMay(role, section.may);
}

export function sectionsFor({ role, businessKey }: CurrentUser): SectionLink[] {
  const hasDashboard = roleMay(role, 'manage-business');
  return SECTIONS.filter(({ may }) => roleMay(role, may))
    .filter(({ label }) => !(hasDashboard && label === 'Account'))
    .map(({ label, path }) => ({
      label,
      to: label === 'Dashboard' ? dashboardPath(businessKey) : path,
    }));
}

/** Where signing in leads: the owner's dashboard, or the first page that the role may open. */
export function homePath(user: CurrentUser): string {
  const sections = sectionsFor(user);
  return (sections.find(({ label }) => label === 'Dashboard') ?? sections[0])?.to ?? ACCOUNT_PATH;
}
