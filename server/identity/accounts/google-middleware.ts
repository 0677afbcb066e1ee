import { Strategy, type Profile } from 'passport-google-oauth20';
import { z } from 'zod';
import type { Config } from '#server/platform/runtime/config.ts';
import { emailSchema } from '#shared/identity/auth.ts';
import type { GoogleIdentity } from './google-accounts.ts';

export const GOOGLE_CALLBACK_PATH = '/auth/google/callback';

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
export function googleStrategy(config: Config): Strategy | undefined {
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
