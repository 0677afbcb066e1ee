import type { Site } from '#shared/identity/site.ts';
import { api } from '../http.ts';

export const RESET_MESSAGES = {
  emailMissing: 'Enter your email so we can send a reset link.',
  failed: 'We couldn’t send the reset link. Please try again.',
  sent: 'Check your inbox for a password reset link.',
  leftWithOperator:
    'This service does not send mail. If that email has an account, its reset link is now with the operator: please ask them for it.',
} as const;

/** Asks for a reset link, and returns where to look for it. */
export async function requestResetLink(email: string, site: Site): Promise<string> {
  await api('POST /api/auth/reset', { body: { email } });
  return site.sendsMail ? RESET_MESSAGES.sent : RESET_MESSAGES.leftWithOperator;
}
