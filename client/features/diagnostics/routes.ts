import { lazyPage } from '#client/common/navigation/lazy-page.ts';

export const DIAGNOSTICS_ROUTES = [
  lazyPage('/test-feed-player', async () => (await import('./player-page.tsx')).PlayerPage),
  lazyPage('/test-feed-display', async () => (await import('./display-page.tsx')).DisplayPage),
  lazyPage('/test-firebase', async () => (await import('./connection-page.tsx')).ConnectionPage),
];
