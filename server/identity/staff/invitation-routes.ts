import type { Request } from 'express';
import type { SignedIn } from '#server/identity/accounts/service.ts';
import { afterCommit } from '#server/platform/db/transaction.ts';
import type { Api } from '#server/platform/http/api.ts';
import type { Platform } from '#server/platform/modules/module.ts';
import { linkOrigin } from '#server/platform/runtime/addresses.ts';
import type { Config } from '#server/platform/runtime/config.ts';
import type { Email } from '#server/platform/runtime/mail.ts';
import { sessionReply, type SessionReply } from '#shared/identity/auth.ts';
import {
  acceptanceSchema,
  INVITATION_DAYS,
  invitationTokenSchema,
  issuedInvitationReply,
  newInvitationSchema,
  offerReply,
  teamReply,
  type Offer,
} from '#shared/identity/staff.ts';
import { INVITE_PATH } from '#shared/protocol/pages.ts';
import type { Staff } from './service.ts';

const may = 'manage-staff';
const HOUR = 60 * 60;

export interface SignInReplies {
  signInAs: (request: Request, signedIn: SignedIn) => Promise<SessionReply>;
}

interface Dependencies extends Platform {
  staff: Staff;
  replies: SignInReplies;
}

/** Browsers do not send the part after #, so the token stays out of every proxy's log. */
const invitationLink = (origin: string, token: string): string =>
  `${origin}${INVITE_PATH}#${token}`;

function invitationEmail(
  { SERVICE_NAME }: Config,
  { email, businessName, job, link }: Required<Offer> & { link: string },
): Email {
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

export function addInvitationRoutes({ route, signInRoute }: Api, dependencies: Dependencies): void {
  const { staff, config, mailer, addresses, originFor, createRateLimit, replies } = dependencies;
  const invites = createRateLimit({ name: 'invite', attempts: 30, perSeconds: HOUR });
  // Counted for each link: its holder could otherwise test any number of emails for an account.
  const acceptances = createRateLimit({ name: 'accept', attempts: 10, perSeconds: HOUR });

  route(
    {
      method: 'post',
      path: '/invitations',
      summary: 'Invite someone',
      may,
      body: newInvitationSchema,
      reply: issuedInvitationReply,
      status: 201,
      isAtomic: true,
    },
    async ({ member: { businessId }, body, request }) => {
      const { email } = body;
      await invites.spend(businessId);
      const { token, ...invitation } = await staff.invite(businessId, body);
      const offer = await staff.offer(token);
      const reply = {
        ...invitation,
        isMailed: false,
        link: invitationLink(originFor(request), token),
      };
      if (email === undefined) return reply;

      const link = invitationLink(linkOrigin(addresses), token);
      afterCommit(async () => {
        const isTaken = await mailer.trySend(invitationEmail(config, { ...offer, email, link }));
        reply.isMailed = isTaken && config.SMTP_URL !== undefined;
      });
      return reply;
    },
  );

  route(
    {
      method: 'delete',
      path: '/invitations/:invitationId',
      summary: 'Revoke an invitation',
      may,
      reply: teamReply,
      isAtomic: true,
    },
    async ({ member: { businessId }, params }) => {
      await staff.revoke(businessId, params.invitationId);
      return staff.team(businessId);
    },
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/invitation/check',
      summary: 'Check an invitation',
      body: invitationTokenSchema,
      reply: offerReply,
    },
    ({ body }) => staff.offer(body.token),
  );

  signInRoute(
    {
      method: 'post',
      path: '/auth/invitation/accept',
      summary: 'Accept an invitation',
      description: 'Makes the account and signs it in, even while sign-up is closed.',
      body: acceptanceSchema,
      reply: sessionReply,
      status: 201,
    },
    async ({ body, request }) => {
      await staff.offer(body.token);
      await acceptances.spend(body.token);
      return replies.signInAs(request, await staff.accept(body));
    },
  );
}
