import { z } from 'zod';
import { idSchema } from '../core/id.ts';
import { textSchema } from '../core/text.ts';
import { emailSchema, newPasswordSchema, SIGN_UP_MESSAGES } from './auth.ts';
import type { Role } from './permissions.ts';

/** Counting the invitations that are waiting. */
export const MAX_STAFF = 100;
export const INVITATION_DAYS = 7;
export const MAX_PERSON_NAME_LENGTH = 60;

const ROLE_MESSAGE = 'The role must be editor or counter.';
const editor = z.strictObject({ role: z.literal('editor') });
const counter = z.strictObject({
  role: z.literal('counter'),
  shopId: z.string('Please choose the shop in which they work.').pipe(idSchema),
});

export const jobSchema = z.discriminatedUnion('role', [editor, counter], ROLE_MESSAGE);

const email = emailSchema.optional().describe('Mails the link, and ties it to that address.');

export const newInvitationSchema = z.discriminatedUnion(
  'role',
  [editor.extend({ email }), counter.extend({ email })],
  ROLE_MESSAGE,
);

export const invitationTokenSchema = z.object({ token: z.string() });

export const acceptanceSchema = invitationTokenSchema.extend({
  name: textSchema('Your name', MAX_PERSON_NAME_LENGTH, SIGN_UP_MESSAGES.incomplete).overwrite(
    (name) => name.replace(/\s+/g, ' '),
  ),
  email: emailSchema,
  password: newPasswordSchema,
});

export type Acceptance = z.output<typeof acceptanceSchema>;

/** What a member of staff does, and for counter staff, where. */
export interface Job {
  role: Exclude<Role, 'owner'>;
  shopId?: string;
}

export interface Colleague extends Job {
  id: string;
  name: string;
  email: string;
}

export interface Invitation extends Job {
  id: string;
  /** Absent when the link is for whoever is given it. */
  email?: string;
  expiresAt: string;
}

export interface IssuedInvitation extends Invitation {
  link: string;
  isMailed: boolean;
}

export interface Team {
  staff: Colleague[];
  invitations: Invitation[];
}

/** What the holder of a link is told before accepting. */
export interface Offer {
  businessName: string;
  /** As in "an editor". */
  job: string;
  email?: string;
}

export function jobInWords(role: Job['role'], shopName?: string): string {
  if (role === 'editor') return 'an editor';
  return shopName === undefined ? 'counter staff' : `counter staff at ${shopName}`;
}
