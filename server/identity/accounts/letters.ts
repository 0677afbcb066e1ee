import type { Config } from '#server/platform/runtime/config.ts';
import type { Letter } from '#server/platform/runtime/mail.ts';
import { RESET_PASSWORD_PATH } from '#shared/protocol/pages.ts';
import { RESET_MINUTES } from './credentials.ts';

export function resetLetter(
  { SERVICE_NAME }: Config,
  { email, origin, token }: { email: string; origin: string; token: string },
): Letter {
  return {
    to: email,
    subject: `Reset your ${SERVICE_NAME} password`,
    text: [
      `Someone asked to reset the password of ${email}. To choose a new one, open this link:`,
      // Browsers do not send the part after #, so the token stays out of every proxy's log.
      `${origin}${RESET_PASSWORD_PATH}#${token}`,
      `It works once, within ${RESET_MINUTES} minutes. If it was not you who asked, do nothing.`,
    ].join('\n\n'),
  };
}

export function signUpLetter(
  { CONTACT_EMAIL, MAIL_FROM }: Config,
  { email, businessName }: { email: string; businessName: string },
): Letter {
  return {
    to: CONTACT_EMAIL ?? MAIL_FROM ?? 'the operator',
    subject: `New access request: ${businessName}`,
    text: [
      `Business: ${businessName}\nEmail: ${email}`,
      'The account works already. To stop it, use the "accounts disable" command with that email.',
    ].join('\n\n'),
  };
}
