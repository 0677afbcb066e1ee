import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { COUNTER_PATH } from '#shared/protocol/pages.ts';

export const COUNTER_ROUTES = [
  lazyPage(COUNTER_PATH, async () => (await import('./counter-page.tsx')).CounterPage),
];
