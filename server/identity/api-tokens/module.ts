import type { Module } from '#server/platform/modules/module.ts';
import { addApiTokenRoutes } from './routes.ts';
import { createApiTokens, type ApiTokens, type Dependencies } from './service.ts';

export function apiTokensModule(dependencies: Dependencies): Module<{ apiTokens: ApiTokens }> {
  const apiTokens = createApiTokens(dependencies);
  return {
    services: { apiTokens },
    collections: { api_tokens: 'erased' },
    eraseBusiness: apiTokens.eraseAll,
    mediaInUse: null,
    downloads: [],
    routes: { 'API tokens': (api) => addApiTokenRoutes(api, apiTokens) },
    afterPasswordReset: apiTokens.revokeAfterReset,
  };
}
