import type { Request } from 'express';
import { Refusal } from '#shared/core/refusal.ts';
import { API_TOKEN_PREFIX } from '#shared/identity/api-token.ts';
import type { Member, Permission } from '#shared/identity/permissions.ts';
import { bearerTokenOf } from './bearer.ts';
import { authorise, NEEDS_SESSION } from './refuse.ts';

export interface Credentials {
  memberBySession: (request: Request) => Member | undefined;
  /** Refuses a token that is not good. */
  memberByToken: (token: string) => Promise<Member>;
}

/** Says who is calling, in the words that a handler is given, or refuses them. */
export type Identify<Caller = unknown> = (request: Request) => Promise<Caller>;

export const asAnyone: Identify = async () => ({});

export function asMember(
  credentials: Credentials,
  permission: Permission,
): Identify<{ member: Member }> {
  return async (request) => {
    const token = bearerTokenOf(request);
    const member =
      token === undefined
        ? credentials.memberBySession(request)
        : await credentials.memberByToken(token);
    return { member: authorise(member, permission) };
  };
}

export function asBrowser({ memberByToken }: Credentials): Identify {
  return async (request) => {
    const token = bearerTokenOf(request);
    if (token === undefined) return {};
    // A wrong token gets the same answer here as anywhere.
    await memberByToken(token);
    throw new Refusal('forbidden', NEEDS_SESSION);
  };
}

export const asScreen: Identify<{ screenToken: string }> = async (request) => {
  const screenToken = bearerTokenOf(request) ?? '';
  if (screenToken.startsWith(API_TOKEN_PREFIX)) {
    throw new Refusal('screen-token-invalid', 'That is an API token. Use the screen’s own token.');
  }
  return { screenToken };
};
