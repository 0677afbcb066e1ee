import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';

export const SCREENS_ROUTES = [
  lazyPage(SCREENS_PATH, async () => (await import('./screens-page.tsx')).ScreensPage),
];
