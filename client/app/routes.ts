import type { ComponentType } from 'react';
import { replace, type RouteObject } from 'react-router';
import { CONTENT_PATH, SCHEDULE_PATH } from '#client/features/content/paths.ts';
import { DASHBOARD_PATH, DEMO_PATH } from '#client/features/kiosk/demo/paths.ts';
import { followingLanguage } from '#client/ui/language/spoken.tsx';
import { GOOGLE_RETURN_PATH } from '#shared/identity/google.ts';
import {
  ACCOUNT_PATH,
  BRAND_PATH,
  CALLS_PATH,
  CATALOGUE_PATH,
  CHOICES_PATH,
  COMING_UP_PATH,
  DEMO_WALL_PATH,
  HISTORY_PATH,
  INVITE_PATH,
  LAYOUTS_PATH,
  LIBRARY_PATH,
  MESSAGES_PATH,
  OFFERS_PATH,
  PHONE_ORDERS_PATH,
  RESET_PASSWORD_PATH,
  SALES_PATH,
  SCREENS_PATH,
  SETTINGS_PATH,
  SOLD_OUT_PATH,
  STAFF_PATH,
  WALLS_PATH,
} from '#shared/protocol/pages.ts';
import { FOR_VISITORS, ONLY_ENGLISH, TRANSLATED } from './in-language.tsx';
import { NotFoundPage } from './problem-pages.tsx';
import { RequireUser } from './require-user.tsx';
import { GateError, SessionGate } from './session-gate.tsx';

type Load = () => Promise<ComponentType>;

/** Fetches a component on its first use. In this form, a failed download reaches the error page. */
function lazily(load: Load): RouteObject['lazy'] {
  return async () => ({ Component: followingLanguage(await load()) });
}

function pages(byPath: Record<string, Load>): RouteObject[] {
  return Object.entries(byPath).map(([path, load]) => ({ path, lazy: lazily(load) }));
}

const SITE_PAGES = pages({
  '/': async () => (await import('#client/features/marketing/home/home-page.tsx')).HomePage,
  '/selfservekiosks': async () =>
    (await import('#client/features/marketing/kiosks/kiosks-page.tsx')).KiosksPage,
  [DEMO_PATH]: async () => (await import('#client/features/kiosk/demo/demo-page.tsx')).DemoPage,
  [DASHBOARD_PATH]: async () =>
    (await import('#client/features/kiosk/demo/dashboard-page.tsx')).DashboardPage,
  '/test-feed-player': async () =>
    (await import('#client/features/diagnostics/player-page.tsx')).PlayerPage,
  '/test-feed-display': async () =>
    (await import('#client/features/diagnostics/player-page.tsx')).DisplayPage,
  [DEMO_WALL_PATH]: async () =>
    (await import('#client/features/diagnostics/demo-wall-page.tsx')).DemoWallPage,
  '/test-firebase': async () =>
    (await import('#client/features/diagnostics/connection-page.tsx')).ConnectionPage,
});

const SIGN_IN_PAGES = pages({
  '/login': async () => (await import('#client/features/auth/sign-in-page.tsx')).SignInPage,
  '/signup': async () => (await import('#client/features/auth/sign-up-page.tsx')).SignUpPage,
  [RESET_PASSWORD_PATH]: async () =>
    (await import('#client/features/auth/reset-page.tsx')).ResetPage,
  [INVITE_PATH]: async () => (await import('#client/features/auth/invite-page.tsx')).InvitePage,
  [GOOGLE_RETURN_PATH]: async () =>
    (await import('#client/features/auth/google-page.tsx')).GooglePage,
});

const FEED_PAGES = pages({
  [CONTENT_PATH]: async () =>
    (await import('#client/features/content/content-page.tsx')).ContentPage,
  [SCHEDULE_PATH]: async () =>
    (await import('#client/features/content/week/schedule-page.tsx')).SchedulePage,
});

const LAYOUT_PAGES = pages({
  [LAYOUTS_PATH]: async () =>
    (await import('#client/features/layouts/list/layouts-page.tsx')).LayoutsPage,
  [`${LAYOUTS_PATH}/:layoutId`]: async () =>
    (await import('#client/features/layouts/editor/editor-page.tsx')).EditorPage,
});

const CATALOGUE_PAGES = pages({
  [CATALOGUE_PATH]: async () =>
    (await import('#client/features/catalogue/catalogue-page.tsx')).CataloguePage,
  [CHOICES_PATH]: async () =>
    (await import('#client/features/catalogue/choices/choices-page.tsx')).ChoicesPage,
  [OFFERS_PATH]: async () =>
    (await import('#client/features/catalogue/offers/offers-page.tsx')).OffersPage,
});

const SIGNED_IN_PAGES = pages({
  '/client/:businessName?': async () =>
    (await import('#client/features/dashboard/dashboard-page.tsx')).DashboardPage,
  [SETTINGS_PATH]: async () =>
    (await import('#client/features/settings/settings-page.tsx')).SettingsPage,
  [BRAND_PATH]: async () => (await import('#client/features/brand/brand-page.tsx')).BrandPage,
  [LIBRARY_PATH]: async () =>
    (await import('#client/features/library/library-page.tsx')).LibraryPage,
  [SCREENS_PATH]: async () =>
    (await import('#client/features/screens/screens-page.tsx')).ScreensPage,
  [PHONE_ORDERS_PATH]: async () =>
    (await import('#client/features/screens/phone-orders/phone-orders-page.tsx')).PhoneOrdersPage,
  [WALLS_PATH]: async () => (await import('#client/features/walls/walls-page.tsx')).WallsPage,
  [`${WALLS_PATH}/new`]: async () =>
    (await import('#client/features/walls/new-wall-page.tsx')).NewWallPage,
  [`${WALLS_PATH}/:wallId`]: async () =>
    (await import('#client/features/walls/wall-page.tsx')).WallPage,
  // One page with or without its last part, so that a change of tab loses no chime or ticket.
  [`${COMING_UP_PATH}?`]: async () =>
    (await import('#client/features/counter/counter-page.tsx')).CounterPage,
  [MESSAGES_PATH]: async () =>
    (await import('#client/features/messages/messages-page.tsx')).MessagesPage,
  [CALLS_PATH]: async () => (await import('#client/features/calls/calls-page.tsx')).CallsPage,
  [SOLD_OUT_PATH]: async () =>
    (await import('#client/features/catalogue/sold-out/sold-out-page.tsx')).SoldOutPage,
  [STAFF_PATH]: async () => (await import('#client/features/staff/team/staff-page.tsx')).StaffPage,
  [HISTORY_PATH]: async () =>
    (await import('#client/features/staff/history/history-page.tsx')).HistoryPage,
  '/insights': async () =>
    (await import('#client/features/insights/insights-page.tsx')).InsightsPage,
  [SALES_PATH]: async () =>
    (await import('#client/features/insights/sales/sales-page.tsx')).SalesPage,
});

export const ROUTES: RouteObject[] = [
  {
    Component: SessionGate,
    ErrorBoundary: GateError,
    HydrateFallback: () => null,
    children: [
      { handle: ONLY_ENGLISH, children: SITE_PAGES },
      { ...TRANSLATED, handle: FOR_VISITORS, children: SIGN_IN_PAGES },
      { path: ACCOUNT_PATH, loader: () => replace(SETTINGS_PATH), element: null },
      {
        ...TRANSLATED,
        Component: RequireUser,
        children: [
          {
            // Visitors need not download the socket's code.
            lazy: lazily(async () => (await import('./signed-in-pages.tsx')).SignedInPages),
            children: [
              ...SIGNED_IN_PAGES,
              {
                lazy: lazily(
                  async () =>
                    (await import('#client/features/content/feed-workspace.tsx')).FeedWorkspace,
                ),
                children: FEED_PAGES,
              },
              {
                lazy: lazily(
                  async () =>
                    (await import('#client/features/layouts/layouts-workspace.tsx'))
                      .LayoutsWorkspace,
                ),
                children: LAYOUT_PAGES,
              },
              {
                lazy: lazily(
                  async () =>
                    (await import('#client/features/catalogue/catalogue-workspace.tsx'))
                      .CatalogueWorkspace,
                ),
                children: CATALOGUE_PAGES,
              },
            ],
          },
        ],
      },
      { ...TRANSLATED, path: '*', Component: followingLanguage(NotFoundPage) },
    ],
  },
];
