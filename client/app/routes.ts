import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { CONTENT_PATH, SCHEDULE_PATH } from '#client/features/content/paths.ts';
import { DASHBOARD_PATH, DEMO_PATH } from '#client/features/kiosk/demo/paths.ts';
import { GOOGLE_RETURN_PATH } from '#shared/identity/google.ts';
import {
  ACCOUNT_PATH,
  CATALOGUE_PATH,
  COUNTER_PATH,
  HISTORY_PATH,
  INVITE_PATH,
  RESET_PASSWORD_PATH,
  SALES_PATH,
  SCREENS_PATH,
  SOLD_OUT_PATH,
  STAFF_PATH,
} from '#shared/protocol/pages.ts';
import { ErrorPage } from './error-page.tsx';
import { NotFoundPage } from './not-found-page.tsx';
import { RequireUser } from './require-user.tsx';
import { SessionGate } from './session-gate.tsx';

type Load<Name extends string> = () => Promise<Record<NoInfer<Name>, ComponentType>>;

/** Fetches a component on its first use. In this form, a failed download reaches the error page. */
function lazily<Name extends string>(load: Load<Name>, name: Name): RouteObject['lazy'] {
  return async () => ({ Component: (await load())[name] });
}

function page<Name extends string>(path: string, load: Load<Name>, name: Name): RouteObject {
  return { path, lazy: lazily(load, name) };
}

const PUBLIC_PAGES: RouteObject[] = [
  page('/', () => import('#client/features/marketing/home/home-page.tsx'), 'HomePage'),
  page(
    '/selfservekiosks',
    () => import('#client/features/marketing/kiosks/kiosks-page.tsx'),
    'KiosksPage',
  ),
  page(DEMO_PATH, () => import('#client/features/kiosk/demo/demo-page.tsx'), 'DemoPage'),
  page(
    DASHBOARD_PATH,
    () => import('#client/features/kiosk/demo/dashboard-page.tsx'),
    'DashboardPage',
  ),
  page('/login', () => import('#client/features/auth/sign-in-page.tsx'), 'SignInPage'),
  page('/signup', () => import('#client/features/auth/sign-up-page.tsx'), 'SignUpPage'),
  page(RESET_PASSWORD_PATH, () => import('#client/features/auth/reset-page.tsx'), 'ResetPage'),
  page(INVITE_PATH, () => import('#client/features/auth/invite-page.tsx'), 'InvitePage'),
  page(GOOGLE_RETURN_PATH, () => import('#client/features/auth/google-page.tsx'), 'GooglePage'),
  page(
    '/test-feed-player',
    () => import('#client/features/diagnostics/player-page.tsx'),
    'PlayerPage',
  ),
  page(
    '/test-feed-display',
    () => import('#client/features/diagnostics/player-page.tsx'),
    'DisplayPage',
  ),
  page(
    '/test-firebase',
    () => import('#client/features/diagnostics/connection-page.tsx'),
    'ConnectionPage',
  ),
];

const SIGNED_IN_PAGES: RouteObject[] = [
  page(
    '/client/:businessName?',
    () => import('#client/features/dashboard/dashboard-page.tsx'),
    'DashboardPage',
  ),
  page(
    ACCOUNT_PATH,
    () => import('#client/features/dashboard/account/account-page.tsx'),
    'AccountPage',
  ),
  {
    lazy: lazily(() => import('#client/features/content/feed-workspace.tsx'), 'FeedWorkspace'),
    children: [
      page(CONTENT_PATH, () => import('#client/features/content/content-page.tsx'), 'ContentPage'),
      page(
        SCHEDULE_PATH,
        () => import('#client/features/content/week/schedule-page.tsx'),
        'SchedulePage',
      ),
    ],
  },
  page(SCREENS_PATH, () => import('#client/features/screens/screens-page.tsx'), 'ScreensPage'),
  page(COUNTER_PATH, () => import('#client/features/counter/counter-page.tsx'), 'CounterPage'),
  page(
    CATALOGUE_PATH,
    () => import('#client/features/catalogue/catalogue-page.tsx'),
    'CataloguePage',
  ),
  page(
    SOLD_OUT_PATH,
    () => import('#client/features/catalogue/sold-out/sold-out-page.tsx'),
    'SoldOutPage',
  ),
  page(STAFF_PATH, () => import('#client/features/staff/team/staff-page.tsx'), 'StaffPage'),
  page(
    HISTORY_PATH,
    () => import('#client/features/staff/history/history-page.tsx'),
    'HistoryPage',
  ),
  page('/insights', () => import('#client/features/insights/insights-page.tsx'), 'InsightsPage'),
  page(SALES_PATH, () => import('#client/features/insights/sales/sales-page.tsx'), 'SalesPage'),
];

export const ROUTES: RouteObject[] = [
  {
    Component: SessionGate,
    ErrorBoundary: ErrorPage,
    HydrateFallback: () => null,
    children: [
      ...PUBLIC_PAGES,
      {
        Component: RequireUser,
        children: [
          {
            // Visitors need not download the socket's code.
            lazy: lazily(() => import('./signed-in-pages.tsx'), 'SignedInPages'),
            children: SIGNED_IN_PAGES,
          },
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
];
