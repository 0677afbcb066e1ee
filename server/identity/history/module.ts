import type { Module } from '#server/platform/modules/module.ts';
import { addHistoryRoutes } from './routes.ts';
import { createHistory, type Dependencies, type History } from './service.ts';

export function historyModule(dependencies: Dependencies): Module<{ history: History }> {
  const history = createHistory(dependencies);
  return {
    services: { history },
    collections: { history: 'erased' },
    eraseBusiness: history.eraseAll,
    mediaInUse: null,
    downloads: [],
    routes: { Staff: (api) => addHistoryRoutes(api, history) },
  };
}
