import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { SALES_PATH } from '#shared/protocol/pages.ts';

export const INSIGHTS_ROUTES = [
  lazyPage('/insights', async () => (await import('./insights-page.tsx')).InsightsPage),
  lazyPage(SALES_PATH, async () => (await import('./sales/sales-page.tsx')).SalesPage),
];
