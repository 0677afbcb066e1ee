import type { RouteObject } from 'react-router';
import { ErrorPage } from './error-page.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { RequireUser } from './require-user.tsx';
import { SessionGate } from './session-gate.tsx';

export const ROUTES: RouteObject[] = [
  {
    Component: SessionGate,
    ErrorBoundary: ErrorPage,
    HydrateFallback: () => null,
    children: [
      {
        path: '/',
        lazy: async () => ({
          Component: (await import('#client/features/marketing/home-page.tsx')).HomePage,
        }),
      },
      {
        path: '/login',
        lazy: async () => ({
          Component: (await import('#client/features/auth/sign-in-page.tsx')).SignInPage,
        }),
      },
      {
        path: '/signup',
        lazy: async () => ({
          Component: (await import('#client/features/auth/sign-up-page.tsx')).SignUpPage,
        }),
      },
      {
        Component: RequireUser,
        children: [
          {
            path: '/client/:businessName?',
            lazy: async () => ({
              Component: (await import('#client/features/dashboard/dashboard-page.tsx'))
                .DashboardPage,
            }),
          },
          {
            path: '/content',
            lazy: async () => ({
              Component: (await import('#client/features/content/content-page.tsx')).ContentPage,
            }),
          },
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
];
