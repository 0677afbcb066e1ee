import type { Request } from 'express';
import { isAtServer } from '#server/platform/http/own-origin.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { ServiceContext } from '#server/platform/services/context.ts';
import type { SessionReply } from '#shared/identity/auth.ts';
import type { Site } from '#shared/identity/site.ts';
import type { Accounts } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import type { SignedIn } from './sign-ins.ts';

export interface SessionReplies {
  /** Who the browser is signed in as now. */
  current: (request: Request) => Promise<SessionReply>;
  signInAs: (request: Request, signedIn: SignedIn) => Promise<SessionReply>;
}

// From the ranges set aside for examples, so that an unconfigured site rings and mails nobody.
const EXAMPLE_PHONE = '+1 202 555 0100';
const EXAMPLE_EMAIL = 'hello@example.com';

function siteSettings(config: Config, origin: string | undefined): Site {
  return {
    origin,
    serviceName: config.SERVICE_NAME,
    phone: config.CONTACT_PHONE ?? EXAMPLE_PHONE,
    email: config.CONTACT_EMAIL ?? EXAMPLE_EMAIL,
    isSignUpOpen: config.SIGN_UP === 'open',
    hasGoogleSignIn: config.GOOGLE_CLIENT_ID !== undefined,
    sendsMail: config.SMTP_URL !== undefined,
  };
}

export function createSessionReplies(
  { config, addresses }: ServiceContext,
  accounts: Accounts,
  cookies: SessionCookies,
): SessionReplies {
  async function current(request: Request): Promise<SessionReply> {
    return {
      user: request.user ? await accounts.currentUser(request.user) : null,
      site: siteSettings(config, isAtServer(request) ? addresses.elsewhere : config.PUBLIC_URL),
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
