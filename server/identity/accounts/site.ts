import type { Config } from '#server/platform/runtime/config.ts';
import type { Site } from '#shared/identity/site.ts';

// From the ranges set aside for examples, so that an unconfigured site rings and mails nobody.
const EXAMPLE_PHONE = '+1 202 555 0100';
const EXAMPLE_EMAIL = 'hello@example.com';

export function describeSite(config: Config, origin: string | undefined): Site {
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
