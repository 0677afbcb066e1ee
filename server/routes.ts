import type { Router } from 'express';
import { createGatekeeper } from './accounts/gatekeeper.ts';
import { addGoogleRoutes } from './accounts/google-routes.ts';
import { createSessionReplies } from './accounts/reply-middleware.ts';
import { addSignInRoutes } from './accounts/routes.ts';
import type { SessionCookies } from './accounts/session-middleware.ts';
import { addSettingsRoutes } from './accounts/settings-routes.ts';
import { addDiagnosticRoutes } from './diagnostics/routes.ts';
import { addFeedRoutes } from './feeds/routes.ts';
import { addMediaRoutes } from './media/routes.ts';
import { linkOrigin, type Addresses } from './platform/addresses.ts';
import { openRateLimits } from './platform/rate-limit.ts';
import { addPlayRoutes } from './plays/routes.ts';
import { addScreenRoutes } from './screens/routes.ts';
import type { Foundation, Services } from './services.ts';
import { addShopRoutes } from './shops/routes.ts';
import { addTakeoverRoutes } from './takeovers/routes.ts';
import { createApi } from './transport/api.ts';
import { createOriginFor } from './transport/own-origin.ts';

type Dependencies = Foundation & Services & { cookies: SessionCookies; addresses: Addresses };

/** Every subject's routes, for under `/api`. */
export async function createRoutes(dependencies: Dependencies): Promise<Router> {
  const { config, database, cookies, addresses, screens, plays, takeovers } = dependencies;
  const api = createApi({
    publicUrl: config.PUBLIC_URL,
    sessionMiddleware: cookies.middleware,
    memberOf: (request) => request.user,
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
  };

  addSignInRoutes(api, context);
  addGoogleRoutes(api, context);
  addSettingsRoutes(api, context);
  addFeedRoutes(api, context);
  addMediaRoutes(api, context);
  addShopRoutes(api, context);
  addScreenRoutes(api, context);
  addTakeoverRoutes(api, takeovers);
  addPlayRoutes(api, plays);
  addDiagnosticRoutes(api, context);
  return api.router;
}
