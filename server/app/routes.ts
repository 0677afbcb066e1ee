import { addDiagnosticRoutes } from '#server/diagnostics/routes.ts';
import { addPlayRoutes } from '#server/fleet/plays/routes.ts';
import { addPairingRoutes } from '#server/fleet/screens/pairing-routes.ts';
import { addScreenRoutes } from '#server/fleet/screens/routes.ts';
import { addShopRoutes } from '#server/fleet/shops/routes.ts';
import { addTakeoverRoutes } from '#server/fleet/takeovers/routes.ts';
import { createGatekeeper } from '#server/identity/accounts/gatekeeper.ts';
import { addGoogleRoutes } from '#server/identity/accounts/google-routes.ts';
import { createSessionReplies } from '#server/identity/accounts/reply-middleware.ts';
import { addSignInRoutes } from '#server/identity/accounts/routes.ts';
import { COOKIE_NAME, type SessionCookies } from '#server/identity/accounts/session-middleware.ts';
import { addSettingsRoutes } from '#server/identity/accounts/settings-routes.ts';
import { addApiTokenRoutes } from '#server/identity/api-tokens/routes.ts';
import { addHistoryRoutes } from '#server/identity/history/routes.ts';
import { addInvitationRoutes } from '#server/identity/staff/invitation-routes.ts';
import { addStaffRoutes } from '#server/identity/staff/routes.ts';
import { openRateLimits } from '#server/platform/db/rate-limit.ts';
import { createRunOnce } from '#server/platform/db/run-once.ts';
import { createRouteTable, type RouteTable } from '#server/platform/http/api.ts';
import { addOpenApiRoute } from '#server/platform/http/openapi.ts';
import { createOriginFor } from '#server/platform/http/own-origin.ts';
import { linkOrigin, type Addresses } from '#server/platform/runtime/addresses.ts';
import { addPriceListRoutes } from '#server/selling/catalogue/price-list-routes.ts';
import { addProductRoutes } from '#server/selling/catalogue/product-routes.ts';
import { addCatalogueRoutes } from '#server/selling/catalogue/routes.ts';
import { addOrderRoutes } from '#server/selling/orders/routes.ts';
import { addSalesRoutes } from '#server/selling/sales/routes.ts';
import { addItemRoutes } from '#server/signage/feeds/item-routes.ts';
import { addFeedRoutes } from '#server/signage/feeds/routes.ts';
import { addMediaRoutes } from '#server/signage/media/routes.ts';
import type { Foundation, Services } from './services.ts';

type Dependencies = Foundation & Services & { cookies: SessionCookies; addresses: Addresses };

/** Every subject's routes, for under `/api`. */
export async function createRoutes(dependencies: Dependencies): Promise<RouteTable> {
  const { config, database, cookies, addresses, apiTokens, feeds, screens, plays, takeovers } =
    dependencies;
  const table = createRouteTable({
    publicUrl: config.PUBLIC_URL,
    sessionMiddleware: cookies.middleware,
    memberBySession: (request) => request.user,
    recordChanges: dependencies.history.record,
    runOnce: await createRunOnce(database),
    memberByToken: apiTokens.authenticate,
  });

  const createRateLimit = await openRateLimits(database);
  const context = {
    ...dependencies,
    createRateLimit,
    gatekeeper: createGatekeeper({
      ...dependencies,
      createRateLimit,
      origin: linkOrigin(addresses),
    }),
    replies: createSessionReplies(dependencies),
    originFor: createOriginFor(config.PUBLIC_URL, addresses),
    hasScreens: screens.hasAny,
    hasStaff: dependencies.staff.hasAnyIn,
  };

  const { section } = table;
  addFeedRoutes(section('Feeds'), context);
  addItemRoutes(section('Items'), feeds);
  addMediaRoutes(section('Media'), context);
  addScreenRoutes(section('Screens'), context);
  addPairingRoutes(section('Pairing'), context);
  addShopRoutes(section('Shops'), context);
  addTakeoverRoutes(section('Takeovers'), takeovers);
  addProductRoutes(section('Catalogue'), context.catalogues);
  addCatalogueRoutes(section('Catalogue'), context);
  addPriceListRoutes(section('Catalogue'), context);
  addOrderRoutes(section('Orders'), context);
  addSalesRoutes(section('Sales'), context.sales);
  addPlayRoutes(section('Plays'), plays);
  addSignInRoutes(section('Signing in'), context);
  addGoogleRoutes(section('Signing in'), context);
  addSettingsRoutes(section('Account'), context);
  addStaffRoutes(section('Staff'), context.staff);
  addInvitationRoutes(section('Staff'), context);
  addHistoryRoutes(section('Staff'), context.history);
  addApiTokenRoutes(section('API tokens'), apiTokens);
  addOpenApiRoute(section('Service'), table.routes, COOKIE_NAME);
  addDiagnosticRoutes(section('Service'), context);
  return table;
}
