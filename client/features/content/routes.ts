import type { RouteObject } from 'react-router';
import { lazyPage } from '#client/common/navigation/lazy-page.ts';
import { CONTENT_PATH, SCHEDULE_PATH } from './paths.ts';

export const CONTENT_ROUTES: RouteObject[] = [
  {
    lazy: async () => ({ Component: (await import('./feed-layout.tsx')).FeedLayout }),
    children: [
      lazyPage(CONTENT_PATH, async () => (await import('./content-page.tsx')).ContentPage),
      lazyPage(SCHEDULE_PATH, async () => (await import('./week/schedule-page.tsx')).SchedulePage),
    ],
  },
];
