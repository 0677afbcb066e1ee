import type { Config } from '#server/platform/runtime/config.ts';
import type { Letter } from '#server/platform/runtime/mail.ts';
import { INVITATION_DAYS, type Offer } from '#shared/identity/staff.ts';
import { INVITE_PATH } from '#shared/protocol/pages.ts';

/** Browsers do not send the part after #, so the token stays out of every proxy's log. */
export const invitationLink = (origin: string, token: string): string =>
  `${origin}${INVITE_PATH}#${token}`;

export function invitationLetter(
  { SERVICE_NAME }: Config,
  { email, businessName, job, link }: Required<Offer> & { link: string },
): Letter {
  return {
    to: email,
    subject: `Join ${businessName} on ${SERVICE_NAME}`,
    text: [
      `You are invited to join ${businessName} as ${job}. To make your account, open this link:`,
      link,
      `It works once, within ${INVITATION_DAYS} days. If you did not expect it, do nothing.`,
    ].join('\n\n'),
  };
}
