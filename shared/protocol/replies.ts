import { z } from 'zod';
import type { SessionReply } from '../identity/auth.ts';
import type { GoogleNewcomer } from '../identity/google.ts';
import { ROLES } from '../identity/permissions.ts';
import type { ProbeReply } from './connection-test.ts';

const user = z.object({
  uid: z.string(),
  email: z.string(),
  displayName: z.string(),
  photoURL: z.string().nullable(),
  hasPassword: z.boolean(),
  businessName: z.string(),
  businessKey: z.string().describe('The business name as it stands in addresses.'),
  timeZone: z.string(),
  role: z.enum(ROLES),
  shopId: z.string().optional().describe('The one shop in which counter staff work.'),
});

const site = z.object({
  serviceName: z.string(),
  phone: z.string(),
  email: z.string(),
  origin: z.string().optional().describe('The address for TVs to use.'),
  isSignUpOpen: z.boolean(),
  hasGoogleSignIn: z.boolean(),
  sendsMail: z.boolean(),
});

export const sessionReply = z
  .toZod<SessionReply>()(
    z.object({
      user: user.meta({ id: 'User' }).nullable().describe('Null for a visitor.'),
      site: site.meta({ id: 'Site' }),
      now: z.number().describe('The server’s clock, in epoch milliseconds.'),
    }),
  )
  .meta({ id: 'Session' });

export const newcomerReply = z.toZod<GoogleNewcomer>()(
  z.object({ email: z.string(), needs: z.enum(['business-name', 'password']) }),
);

export const probeReply = z.toZod<ProbeReply>()(
  z.object({ milliseconds: z.number().describe('To write a probe, read it back and remove it.') }),
);
