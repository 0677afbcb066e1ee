import type { RouteObject } from 'react-router';
import { AUTH_ROUTES } from '#client/features/auth/routes.ts';
import { CATALOGUE_ROUTES } from '#client/features/catalogue/routes.ts';
import { CONTENT_ROUTES } from '#client/features/content/routes.ts';
import { COUNTER_ROUTES } from '#client/features/counter/routes.ts';
import { DASHBOARD_ROUTES } from '#client/features/dashboard/routes.ts';
import { DIAGNOSTICS_ROUTES } from '#client/features/diagnostics/routes.ts';
import { INSIGHTS_ROUTES } from '#client/features/insights/routes.ts';
import { KIOSK_ROUTES } from '#client/features/kiosk/routes.ts';
import { MARKETING_ROUTES } from '#client/features/marketing/routes.ts';
import { SCREENS_ROUTES } from '#client/features/screens/routes.ts';
import { STAFF_ROUTES } from '#client/features/staff/routes.ts';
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
      ...MARKETING_ROUTES,
      ...KIOSK_ROUTES,
      ...AUTH_ROUTES,
      ...DIAGNOSTICS_ROUTES,
      {
        Component: RequireUser,
        children: [
          {
            // Visitors need not download the socket's code.
            lazy: async () => ({
              Component: (await import('./signed-in-pages.tsx')).SignedInPages,
            }),
            children: [
              ...DASHBOARD_ROUTES,
              ...CONTENT_ROUTES,
              ...SCREENS_ROUTES,
              ...COUNTER_ROUTES,
              ...CATALOGUE_ROUTES,
              ...STAFF_ROUTES,
              ...INSIGHTS_ROUTES,
            ],
          },
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
];
