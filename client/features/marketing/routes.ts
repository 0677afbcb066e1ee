import { lazyPage } from '#client/lib/lazy-page.ts';

export const MARKETING_ROUTES = [
  lazyPage('/', async () => (await import('./home-page.tsx')).HomePage),
];
