import { Strategy as LocalStrategy } from 'passport-local';
import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import { languageSchema } from '#server/platform/runtime/languages.ts';
import { Refusal } from '#shared/core/refusal.ts';
import {
  emailSchema,
  newPasswordSchema,
  sessionReply,
  signInSchema,
  signUpSchema,
} from '#shared/identity/auth.ts';
import type { Gatekeeper } from './gatekeeper.ts';
import { authenticate } from './passport-middleware.ts';
import type { SessionReplies } from './reply-middleware.ts';
import type { Accounts, Dependencies } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import type { SignedIn } from './sign-ins.ts';

export interface AccountRouteDependencies extends Dependencies {
  accounts: Accounts;
  gatekeeper: Gatekeeper;
  cookies: SessionCookies;
  replies: SessionReplies;
}

export const newAccountSchema = signUpSchema.extend({
  language: languageSchema
    .optional()
    .describe(
      'The owner’s own, and the business’s. Without it the business takes `Accept-Language`.',
    ),
});

const resetRequestSchema = z.object({ email: emailSchema });
const tokenSchema = z.object({ token: z.string() });
const resetSchema = tokenSchema.extend({ password: newPasswordSchema });

/** Signing up, in and out with a password, and resetting a forgotten one. */
export function addSignInRoutes(
  { signInRoute, recordChanges }: Api,
  dependencies: AccountRouteDependencies,
): void {
  const { accounts, gatekeeper, cookies, replies } = dependencies;

  cookies.passport.use(
    new LocalStrategy({ usernameField: 'email' }, (email, password, done) => {
      accounts.signIns.withPassword({ email, password }).then((user) => done(null, user), done);
    }),
  );

  signInRoute(
    { method: 'get', path: '/auth/session', summary: 'Get the session', reply: sessionReply },
    ({ request }) => replies.current(request),
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/signup',
      summary: 'Sign up',
      body: newAccountSchema,
      reply: sessionReply,
      status: 201,
    },
    async ({ t, body, request, address }) =>
      replies.signInAs(request, await gatekeeper.signUp(address, { ...body, askedIn: t.language })),
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/login',
      summary: 'Sign in',
      body: signInSchema,
      reply: sessionReply,
    },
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

  signInRoute(
    { method: 'post', path: '/auth/logout', summary: 'Sign out', reply: sessionReply },
    async ({ request, response }) => {
      await cookies.end(request, response);
      return replies.current(request);
    },
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/reset',
      summary: 'Send a reset link',
      body: resetRequestSchema,
      reply: z.object({}),
      status: 202,
    },
    async ({ body, request, address }) => {
      await gatekeeper.requestReset(address, body.email, request.acceptsLanguages());
      return {};
    },
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/reset/check',
      summary: 'Check a reset link',
      body: tokenSchema,
      reply: z.object({
        email: z.string(),
        isOwner: z.boolean().describe('An owner’s reset also revokes API tokens and invitations.'),
      }),
    },
    async ({ body }) => {
      const email = await accounts.credentials.checkReset(body.token);
      return { email, isOwner: (await accounts.memberByEmail(email))?.role === 'owner' };
    },
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/reset/finish',
      summary: 'Reset the password',
      body: resetSchema,
      reply: sessionReply,
    },
    async ({ body: { token, password }, request, address }) => {
      const account = await accounts.credentials.checkReset(token);
      const member = await accounts.memberByEmail(account);
      if (!member) throw new Refusal('reset-link-invalid');
      const signedIn = await recordChanges(member, () =>
        accounts.credentials.finishReset(token, password),
      );
      await gatekeeper.forgiveGuesses({ address, account });
      return replies.signInAs(request, signedIn);
    },
  );
}
