import type { Request, RequestHandler, Response } from 'express';
import { Strategy as LocalStrategy } from 'passport-local';
import type { Member } from '#shared/business/permissions.ts';
import { signInSchema, signUpSchema, type SessionReply } from '#shared/protocol/auth.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Config } from '../platform/config.ts';
import type { CreateRateLimit } from '../platform/rate-limit.ts';
import type { Api } from '../transport/api.ts';
import { createGuessLimit } from './attempt-limits.ts';
import type { Accounts } from './service.ts';
import type { SessionCookies } from './session-middleware.ts';
import { describeSite } from './site.ts';

interface Dependencies {
  config: Config;
  accounts: Accounts;
  cookies: SessionCookies;
  createRateLimit: CreateRateLimit;
}

export function addAccountRoutes({ publicRoute }: Api, dependencies: Dependencies): void {
  const { config, accounts, cookies, createRateLimit } = dependencies;
  const limitGuesses = createGuessLimit(createRateLimit);
  const signUps = createRateLimit({
    name: 'sign-up',
    attempts: config.SIGN_UPS_PER_HOUR,
    perSeconds: 3600,
  });

  cookies.passport.use(
    new LocalStrategy({ usernameField: 'email' }, (email, password, done) => {
      accounts.signIn({ email, password }).then((member) => done(null, member), done);
    }),
  );

  function checkCredentials(request: Request, response: Response): Promise<Member> {
    return new Promise((resolve, reject) => {
      const settle = (error: unknown, member?: Member | false): void =>
        member ? resolve(member) : reject(error ?? new Refusal('invalid-credential'));
      const run = cookies.passport.authenticate('local', settle) as RequestHandler;
      void run(request, response, reject);
    });
  }

  async function replyFor(member: Member | undefined): Promise<SessionReply> {
    return { user: member ? await accounts.describe(member) : null, site: describeSite(config) };
  }

  publicRoute({ method: 'get', path: '/auth/session' }, ({ request }) => replyFor(request.user));

  publicRoute(
    { method: 'post', path: '/auth/signup', body: signUpSchema, status: 201 },
    async ({ body, request, address }) => {
      await signUps.spend(address);
      const member = await accounts.signUp(body);
      await cookies.begin(request, member);
      return replyFor(member);
    },
  );

  publicRoute(
    { method: 'post', path: '/auth/login', body: signInSchema },
    async ({ body, request, response, address }) => {
      // Passport reads the request, and must see the trimmed and normalised values.
      request.body = body;
      const member = await limitGuesses({ address, email: body.email }, () =>
        checkCredentials(request, response),
      );
      await cookies.begin(request, member);
      return replyFor(member);
    },
  );

  publicRoute({ method: 'post', path: '/auth/logout' }, async ({ request, response }) => {
    await cookies.end(request, response);
    return replyFor(undefined);
  });
}
