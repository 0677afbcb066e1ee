import { z } from 'zod';
import { msg } from '../core/message.ts';
import { nameSchema } from '../core/name.ts';
import { instantReply } from '../core/replies.ts';

/** Tells an API token from a screen's, and lets a secret scanner find one that has leaked. */
export const API_TOKEN_PREFIX = 'vitrine_';
export const MAX_API_TOKENS = 20;

export const newApiTokenSchema = z.strictObject({
  name: nameSchema(msg('Please give the token a name.')),
});

export const apiTokenReply = z
  .object({
    id: z.string(),
    name: z.string(),
    createdAt: instantReply,
    lastUsedAt: instantReply
      .nullable()
      .describe('Up to a minute behind. Null if it was never used.'),
  })
  .meta({ id: 'ApiToken' });

export const issuedApiTokenReply = apiTokenReply
  .extend({ token: z.string().describe('Shown only this once.') })
  .meta({ id: 'IssuedApiToken' });

export type ApiToken = z.output<typeof apiTokenReply>;
export type IssuedApiToken = z.output<typeof issuedApiTokenReply>;
