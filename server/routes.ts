import { createGatekeeper } from './accounts/gatekeeper.ts';
import { addGoogleRoutes } from './accounts/google-routes.ts';
import { createSessionReplies } from './accounts/reply-middleware.ts';
import { addSignInRoutes } from './accounts/routes.ts';
import { COOKIE_NAME, type SessionCookies } from './accounts/session-middleware.ts';
import { addSettingsRoutes } from './accounts/settings-routes.ts';
import { addApiTokenRoutes } from './api-tokens/routes.ts';
import { addPriceListRoutes } from './catalogue/price-list-routes.ts';
import { addProductRoutes } from './catalogue/product-routes.ts';
import { addCatalogueRoutes } from './catalogue/routes.ts';
import { addDiagnosticRoutes } from './diagnostics/routes.ts';
import { addItemRoutes } from './feeds/item-routes.ts';
import { addFeedRoutes } from './feeds/routes.ts';
import { addHistoryRoutes } from './history/routes.ts';
import { addMediaRoutes } from './media/routes.ts';
import { addOrderRoutes } from './orders/routes.ts';
import { addSalesRoutes } from './orders/sales/routes.ts';
import { linkOrigin, type Addresses } from './platform/addresses.ts';
import { openRateLimits } from './platform/rate-limit.ts';
import { createRunOnce } from './platform/run-once.ts';
import { addPlayRoutes } from './plays/routes.ts';
import { addPairingRoutes } from './screens/pairing-routes.ts';
import { addScreenRoutes } from './screens/routes.ts';
import type { Foundation, Services } from './services.ts';
import { addShopRoutes } from './shops/routes.ts';
import { addInvitationRoutes } from './staff/invitation-routes.ts';
import { addStaffRoutes } from './staff/routes.ts';
import { addTakeoverRoutes } from './takeovers/routes.ts';
import { createRouteTable, type RouteTable } from './transport/api.ts';
import { addOpenApiRoute } from './transport/openapi.ts';
import { createOriginFor } from './transport/own-origin.ts';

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
