import { z } from 'zod';
import { nameSchema } from '../core/name.ts';

/** Tells an API token from a screen's, and lets a secret scanner find one that has leaked. */
export const API_TOKEN_PREFIX = 'vitrine_';
export const MAX_API_TOKENS = 20;

export const newApiTokenSchema = z.strictObject({ name: nameSchema('token') });

export interface ApiToken {
  id: string;
  name: string;
  createdAt: string;
  /** Up to a minute behind. */
  lastUsedAt: string | null;
}

/** Shown once: only a hash of the token is kept. */
export interface IssuedApiToken extends ApiToken {
  token: string;
}
