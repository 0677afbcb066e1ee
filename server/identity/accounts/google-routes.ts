import type { Request, Response } from 'express';
import type { Api } from '#server/platform/http/api.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { Log } from '#server/platform/runtime/log.ts';
import { messageOf } from '#server/platform/runtime/startup-error.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { signInSchema, signUpSchema } from '#shared/identity/auth.ts';
import { googleReturnPath, type GoogleOutcome } from '#shared/identity/google.ts';
import { newcomerReply, sessionReply } from '#shared/protocol/replies.ts';
import type { GoogleIdentity } from './google-accounts.ts';
import { GOOGLE_CALLBACK_PATH, googleStrategy } from './google-middleware.ts';
import { authenticate, type Exchange } from './passport-middleware.ts';
import type { AccountRouteDependencies } from './routes.ts';

declare module 'express-session' {
  interface SessionData {
    isInPopup: boolean;
    /** Known to Google, but not yet to us. */
    newcomer: GoogleIdentity & { expiresAt: number };
  }
}

const TRIP_MS = 15 * 60_000;

function newcomerOf({ session: { newcomer } }: Request): GoogleIdentity {
  if (!newcomer || newcomer.expiresAt < Date.now()) throw new Refusal('google-failed');
  return newcomer;
}

export function addGoogleRoutes(
  { signInRoute }: Api,
  dependencies: AccountRouteDependencies & { config: Config; log: Log },
): void {
  const { config, log, accounts, gatekeeper, cookies, replies } = dependencies;
  const strategy = googleStrategy(config);
  if (strategy) cookies.passport.use(strategy);

  /** With no code in the request, Passport sends the browser to Google and this never settles. */
  async function visitGoogle(request: Request, response: Response): Promise<GoogleOutcome> {
    if (!strategy) return 'failed';
    await gatekeeper.admitToGoogle(request.ip ?? '');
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
      body: signUpSchema.pick({ businessName: true, timeZone: true }),
      reply: sessionReply,
      status: 201,
    },
    async ({ body, request, address }) => {
      const signedIn = await gatekeeper.signUp(address, { ...body, ...newcomerOf(request) });
      return replies.signInAs(request, signedIn);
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
