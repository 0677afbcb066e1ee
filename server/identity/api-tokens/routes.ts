import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { newApiTokenSchema } from '#shared/identity/api-token.ts';
import { apiTokenReply, issuedApiTokenReply } from '#shared/identity/replies.ts';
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
    },
    async ({ member, body, note }) => {
      const issued = await apiTokens.create(member, body.name);
      note(`Created the API token “${issued.name}”.`);
      return issued;
    },
  );

  route(
    {
      method: 'delete',
      path: '/tokens/:tokenId',
      summary: 'Revoke a token',
      may,
      reply: tokenList,
    },
    async ({ member, params, note }) => {
      const { name } = await apiTokens.revoke(member.businessId, params.tokenId);
      note(`Revoked the API token “${name}”.`);
      return apiTokens.list(member.businessId);
    },
  );
}
