import { z } from 'zod';
import { instantReply } from '../core/replies.ts';
import type { HistoryPage } from './history.ts';
import { ROLES } from './permissions.ts';
import type { Colleague, Invitation, IssuedInvitation, Offer, Team } from './staff.ts';

const job = z.object({ role: z.enum(['editor', 'counter']), shopId: z.string().optional() });

const invitation = job.extend({
  id: z.string(),
  email: z.string().optional(),
  expiresAt: instantReply,
});

const colleagueReply = z
  .toZod<Colleague>()(job.extend({ id: z.string(), name: z.string(), email: z.string() }))
  .meta({ id: 'Colleague' });

const invitationReply = z.toZod<Invitation>()(invitation).meta({ id: 'Invitation' });

export const issuedInvitationReply = z.toZod<IssuedInvitation>()(
  invitation.extend({
    link: z.string().describe('Shown only this once.'),
    isMailed: z.boolean().describe('Whether a mail server took the invitation.'),
  }),
);

export const teamReply = z
  .toZod<Team>()(
    z.object({
      staff: z.array(colleagueReply),
      invitations: z.array(invitationReply).describe('Those that can still be accepted.'),
    }),
  )
  .meta({ id: 'Team' });

export const offerReply = z.toZod<Offer>()(
  z.object({ businessName: z.string(), job: z.string(), email: z.string().optional() }),
);

const entry = z.object({
  id: z.string(),
  at: instantReply,
  by: z.object({
    kind: z.enum([...ROLES, 'token']),
    name: z.string(),
    email: z.string().optional(),
  }),
  text: z.string(),
  details: z.array(z.string()),
  changes: z
    .array(z.object({ code: z.string(), params: z.record(z.string(), z.unknown()) }))
    .describe('What `text` and then each of `details` says, for programs.'),
});

export const historyPageReply = z.toZod<HistoryPage>()(
  z.object({
    entries: z.array(entry).describe('Newest first.'),
    next: z.string().nullable().describe('The `before` for the next page. Null on the last.'),
  }),
);
