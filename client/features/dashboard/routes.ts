import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { ACCOUNT_PATH } from '#shared/protocol/pages.ts';

export const DASHBOARD_ROUTES = [
  lazyPage(
    '/client/:businessName?',
    async () => (await import('./dashboard-page.tsx')).DashboardPage,
  ),
  lazyPage(ACCOUNT_PATH, async () => (await import('./account/account-page.tsx')).AccountPage),
];
