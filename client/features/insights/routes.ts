import { lazyPage } from '#client/lib/lazy-page.ts';

export const INSIGHTS_ROUTES = [
  lazyPage('/insights', async () => (await import('./insights-page.tsx')).InsightsPage),
];
