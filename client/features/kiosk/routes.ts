import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { DASHBOARD_PATH, DEMO_PATH } from './demo/paths.ts';

export const KIOSK_ROUTES = [
  lazyPage(DEMO_PATH, async () => (await import('./demo/demo-page.tsx')).DemoPage),
  lazyPage(DASHBOARD_PATH, async () => (await import('./demo/dashboard-page.tsx')).DashboardPage),
];
