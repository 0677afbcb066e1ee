import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import {
  apiTokenReply,
  issuedApiTokenReply,
  newApiTokenSchema,
} from '#shared/identity/api-token.ts';
import type { ApiTokens } from './service.ts';

const may = 'manage-api-tokens';
const tokenList = z.array(apiTokenReply).describe('Oldest first.');

export function addApiTokenRoutes({ route }: Api, apiTokens: ApiTokens): void {
  route(
    { method: 'get', path: '/tokens', summary: 'List tokens', may, reply: tokenList },
    ({ member }) => apiTokens.list(member.businessId),
  );

  route(
    {
      method: 'post',
      path: '/tokens',
      summary: 'Create a token',
      may,
      body: newApiTokenSchema,
      reply: issuedApiTokenReply,
      status: 201,
      isAtomic: true,
    },
    ({ member, body }) => apiTokens.create(member, body.name),
  );

  route(
    {
      method: 'delete',
      path: '/tokens/:tokenId',
      summary: 'Revoke a token',
      may,
      reply: tokenList,
      isAtomic: true,
    },
    async ({ member, params }) => {
      await apiTokens.revoke(member.businessId, params.tokenId);
      return apiTokens.list(member.businessId);
    },
  );
}
