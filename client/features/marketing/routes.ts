import { lazyPage } from '#client/common/navigation/lazy-page.ts';

export const MARKETING_ROUTES = [
  lazyPage('/', async () => (await import('./home/home-page.tsx')).HomePage),
  lazyPage('/selfservekiosks', async () => (await import('./kiosks/kiosks-page.tsx')).KiosksPage),
];
