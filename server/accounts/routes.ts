import { Strategy as LocalStrategy } from 'passport-local';
import { z } from 'zod';
import {
  emailSchema,
  newPasswordSchema,
  signInSchema,
  signUpSchema,
} from '#shared/protocol/auth.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Api } from '../transport/api.ts';
import type { Gatekeeper } from './gatekeeper.ts';
import { authenticate } from './passport-middleware.ts';
import type { SessionReplies } from './reply-middleware.ts';
import type { Accounts } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import type { SignedIn } from './sign-ins.ts';

export interface AccountRouteDependencies {
  accounts: Accounts;
  gatekeeper: Gatekeeper;
  cookies: SessionCookies;
  replies: SessionReplies;
}

const resetRequestSchema = z.object({ email: emailSchema });
const tokenSchema = z.object({ token: z.string() });
const resetSchema = tokenSchema.extend({ password: newPasswordSchema });

/** Signing up, in and out with a password, and resetting a forgotten one. */
export function addSignInRoutes(
  { publicRoute }: Api,
  dependencies: AccountRouteDependencies,
): void {
  const { accounts, gatekeeper, cookies, replies } = dependencies;

  cookies.passport.use(
    new LocalStrategy({ usernameField: 'email' }, (email, password, done) => {
      accounts.signIns.withPassword({ email, password }).then((user) => done(null, user), done);
    }),
  );

  publicRoute({ method: 'get', path: '/auth/session' }, ({ request }) => replies.current(request));

  publicRoute(
    { method: 'post', path: '/auth/signup', body: signUpSchema, status: 201 },
    async ({ body, request, address }) =>
      replies.signInAs(request, await gatekeeper.signUp(address, body)),
  );

  publicRoute(
    { method: 'post', path: '/auth/login', body: signInSchema },
    async ({ body, request, response, address }) => {
      // Passport reads the request, and must see the trimmed and normalised values.
      request.body = body;
      const signedIn = await gatekeeper.limitGuesses({ address, account: body.email }, async () => {
        const user = await authenticate<SignedIn>(cookies.passport, 'local', { request, response });
        if (!user) throw new Refusal('invalid-credential');
        return user;
      });
      return replies.signInAs(request, signedIn);
    },
  );

  publicRoute({ method: 'post', path: '/auth/logout' }, async ({ request, response }) => {
    await cookies.end(request, response);
    return replies.current(request);
  });

  publicRoute(
    { method: 'post', path: '/auth/reset', body: resetRequestSchema, status: 202 },
    async ({ body, address }) => {
      await gatekeeper.requestReset(address, body.email);
      return {};
    },
  );

  publicRoute(
    { method: 'post', path: '/auth/reset/check', body: tokenSchema },
    async ({ body }) => ({ email: await accounts.credentials.checkReset(body.token) }),
  );

  publicRoute(
    { method: 'post', path: '/auth/reset/finish', body: resetSchema },
    async ({ body: { token, password }, request, address }) => {
      const account = await accounts.credentials.checkReset(token);
      const signedIn = await accounts.credentials.finishReset(token, password);
      await gatekeeper.forgiveGuesses({ address, account });
      return replies.signInAs(request, signedIn);
    },
  );
}
