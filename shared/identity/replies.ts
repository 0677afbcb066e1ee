import { z } from 'zod';
import { instantReply } from '../core/replies.ts';
import type { ApiToken, IssuedApiToken } from './api-token.ts';

const apiToken = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: instantReply,
  lastUsedAt: instantReply.nullable().describe('Up to a minute behind. Null if it was never used.'),
});

export const apiTokenReply = z.toZod<ApiToken>()(apiToken).meta({ id: 'ApiToken' });

export const issuedApiTokenReply = z
  .toZod<IssuedApiToken>()(apiToken.extend({ token: z.string().describe('Shown only this once.') }))
  .meta({ id: 'IssuedApiToken' });
