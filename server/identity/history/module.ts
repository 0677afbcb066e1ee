import type { Accounts } from '#server/identity/accounts/service.ts';
import type { Module, Platform } from '#server/platform/modules/module.ts';
import { addHistoryRoutes } from './routes.ts';
import { createHistory, type History } from './service.ts';

interface Dependencies extends Platform {
  accounts: Accounts;
}

export function historyModule({ database, accounts }: Dependencies): Module<{ history: History }> {
  const history = createHistory(database, accounts);
  return {
    services: { history },
    collections: { history: 'erased' },
    eraseBusiness: history.eraseAll,
    mediaInUse: null,
    routes: { Staff: (api) => addHistoryRoutes(api, history) },
  };
}
