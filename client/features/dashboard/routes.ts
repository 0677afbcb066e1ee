import { lazyPage } from '#client/lib/lazy-page.ts';

export const DASHBOARD_ROUTES = [
  lazyPage(
    '/client/:businessName?',
    async () => (await import('./dashboard-page.tsx')).DashboardPage,
  ),
];
