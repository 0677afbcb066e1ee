import type { Shops } from '#server/fleet/shops/service.ts';
import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import type { Catalogues } from '#server/selling/catalogue/service.ts';
import type { Feeds } from '#server/signage/feeds/service.ts';
import { addHistoryRoutes } from './routes.ts';
import { createHistory, type History } from './service.ts';

interface Dependencies extends Platform {
  shops: Shops;
  catalogues: Catalogues;
  feeds: Feeds;
  accounts: Accounts;
}

export function historyModule(dependencies: Dependencies): Module<{ history: History }> {
  const history = createHistory({ ...dependencies, findUser: dependencies.accounts.findUser });
  return {
    services: { history },
    collections: { history: 'erased' },
    eraseBusiness: history.eraseAll,
    mediaInUse: null,
    routes: { Staff: (api) => addHistoryRoutes(api, history) },
    onStop: history.flush,
  };
}
