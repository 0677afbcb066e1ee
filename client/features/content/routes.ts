import { lazyPage } from '#client/lib/lazy-page.ts';

export const CONTENT_ROUTES = [
  lazyPage('/content', async () => (await import('./content-page.tsx')).ContentPage),
];
