import type { Request } from 'express';
import { isAtServer } from '#server/platform/http/own-origin.ts';
import type { Addresses } from '#server/platform/runtime/addresses.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { SessionReply } from '#shared/identity/auth.ts';
import type { Accounts } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import type { SignedIn } from './sign-ins.ts';
import { describeSite } from './site.ts';

export interface SessionReplies {
  /** Who the browser is signed in as now. */
  current: (request: Request) => Promise<SessionReply>;
  signInAs: (request: Request, signedIn: SignedIn) => Promise<SessionReply>;
}

export function createSessionReplies(dependencies: {
  config: Config;
  addresses: Addresses;
  accounts: Accounts;
  cookies: SessionCookies;
}): SessionReplies {
  const { config, addresses, accounts, cookies } = dependencies;

  async function current(request: Request): Promise<SessionReply> {
    return {
      user: request.user ? await accounts.describe(request.user) : null,
      site: describeSite(config, isAtServer(request) ? addresses.elsewhere : config.PUBLIC_URL),
      now: Date.now(),
    };
  }

  return {
    current,
    async signInAs(request, signedIn) {
      await cookies.begin(request, signedIn);
      return current(request);
    },
  };
}
