import type { Request, Response } from 'express';
import { Strategy, type Profile } from 'passport-google-oauth20';
import { z } from 'zod';
import type { Api } from '#server/platform/http/api.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { emailSchema, sessionReply, signInSchema } from '#shared/identity/auth.ts';
import { googleReturnPath, type GoogleOutcome } from '#shared/identity/google.ts';
import type { GoogleIdentity } from './google-accounts.ts';
import { authenticate, type Exchange } from './passport-middleware.ts';
import { newAccountSchema, type AccountRouteDependencies } from './routes.ts';

declare module 'express-session' {
  interface SessionData {
    isInPopup: boolean;
    /** Known to Google, but not yet to us. */
    newcomer: GoogleIdentity & { expiresAt: number };
  }
}

const TRIP_MS = 15 * 60_000;

/** Someone whom Google knows, and what they must still give before they are signed in. */
const newcomerReply = z.object({ email: z.string(), needs: z.enum(['business-name', 'password']) });

function newcomerOf({ session: { newcomer } }: Request): GoogleIdentity {
  if (!newcomer || newcomer.expiresAt < Date.now()) throw new Refusal('google-failed');
  return newcomer;
}

const GOOGLE_CALLBACK_PATH = '/auth/google/callback';

const verifiedProfileSchema = z.object({
  sub: z.string().min(1),
  email: emailSchema,
  email_verified: z.literal(true),
  picture: z
    .url({ protocol: /^https$/ })
    .optional()
    .catch(undefined),
});

function identityIn(profile: Profile): GoogleIdentity | false {
  const { data } = verifiedProfileSchema.safeParse(profile._json);
  return data ? { googleId: data.sub, email: data.email, photoURL: data.picture } : false;
}

/** Yields a `GoogleIdentity`. Nothing when Google sign-in is not set up. */
function googleStrategy(config: Config): Strategy | undefined {
  const { GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET, GOOGLE_STAND_IN_URL, PUBLIC_URL = '' } = config;
  if (!GOOGLE_CLIENT_ID || !GOOGLE_CLIENT_SECRET) return undefined;

  return new Strategy(
    {
      clientID: GOOGLE_CLIENT_ID,
      clientSecret: GOOGLE_CLIENT_SECRET,
      // Without PUBLIC_URL this follows the request's host, which Google checks against its list.
      callbackURL: `${PUBLIC_URL}/api${GOOGLE_CALLBACK_PATH}`,
      scope: ['openid', 'email', 'profile'],
      state: true,
      pkce: true,
      ...(GOOGLE_STAND_IN_URL && {
        authorizationURL: `${GOOGLE_STAND_IN_URL}/authorize`,
        tokenURL: `${GOOGLE_STAND_IN_URL}/token`,
        userProfileURL: `${GOOGLE_STAND_IN_URL}/userinfo`,
      }),
    },
    // Passport's types expect a signed-in user here, but it hands on whatever it is given.
    (_accessToken, _refreshToken, profile, done) =>
      done(null, identityIn(profile) as unknown as Express.User),
  );
}

export function addGoogleRoutes(
  { signInRoute }: Api,
  dependencies: AccountRouteDependencies,
): void {
  const { config, log, accounts, gatekeeper, cookies, replies } = dependencies;
  const strategy = googleStrategy(config);
  if (strategy) cookies.passport.use(strategy);

  /** With no code in the request, Passport sends the browser to Google and this never settles. */
  async function visitGoogle(request: Request, response: Response): Promise<GoogleOutcome> {
    if (!strategy) return 'failed';
    await gatekeeper.limitGoogleSignIns(request.ip ?? '');
    const identity = await authenticate<GoogleIdentity>(
      cookies.passport,
      'google',
      { request, response },
      { prompt: 'select_account' },
    );
    if (!identity) return 'failed';

    const signedIn = await accounts.google.signIn(identity);
    if (signedIn) await cookies.begin(request, signedIn);
    else request.session.newcomer = { ...identity, expiresAt: Date.now() + TRIP_MS };
    return signedIn ? 'signed-in' : 'newcomer';
  }

  function outcomeOfError(error: unknown): GoogleOutcome {
    if (error instanceof Refusal && error.code === 'user-disabled') return 'disabled';
    log.warn({ reason: messageOf(error) }, 'Google sign-in failed');
    return 'failed';
  }

  /** Gives the page on which the trip ends. */
  async function travel({ request, response }: Exchange): Promise<string> {
    const isInPopup =
      'popup' in request.query ||
      (request.path === GOOGLE_CALLBACK_PATH && request.session.isInPopup === true);
    if (strategy) request.session.isInPopup = isInPopup;
    // A visitor's session is only for this trip. Signing in replaces it with one of full length.
    if (!request.user) request.session.cookie.maxAge = TRIP_MS;

    const outcome = await visitGoogle(request, response).catch(outcomeOfError);
    return googleReturnPath(outcome, isInPopup);
  }

  const page = { method: 'get', reply: 'redirect' } as const;
  signInRoute({ ...page, path: '/auth/google', summary: 'Go to Google' }, travel);
  signInRoute({ ...page, path: GOOGLE_CALLBACK_PATH, summary: 'Return from Google' }, travel);

  signInRoute(
    {
      method: 'get',
      path: '/auth/google/newcomer',
      summary: 'Get the Google newcomer',
      reply: newcomerReply,
    },
    async ({ request }) => {
      const identity = newcomerOf(request);
      return { email: identity.email, needs: await accounts.google.needOf(identity) };
    },
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/google/signup',
      summary: 'Sign up with Google',
      body: newAccountSchema.pick({ businessName: true, timeZone: true, language: true }),
      reply: sessionReply,
      status: 201,
    },
    async ({ t, body, request, address }) => {
      const account = { ...body, ...newcomerOf(request), askedIn: t.language };
      return replies.signInAs(request, await gatekeeper.signUp(address, account));
    },
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/google/link',
      summary: 'Link Google to an account',
      body: signInSchema.pick({ password: true }),
      reply: sessionReply,
    },
    async ({ body, request, address }) => {
      const identity = newcomerOf(request);
      const signedIn = await gatekeeper.limitGuesses({ address, account: identity.email }, () =>
        accounts.google.link(identity, body.password),
      );
      return replies.signInAs(request, signedIn);
    },
  );
}
