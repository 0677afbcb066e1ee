import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { roleMay, type Member, type Permission } from '#shared/identity/permissions.ts';
import { isDatabaseAway } from '../db/database.ts';
import type { Log } from '../runtime/log.ts';

export const NEEDS_SESSION = msg(
  'An API token cannot manage accounts, staff or tokens. Sign in to do this.',
);

/** What a caller is told of an error. Anything unexpected is logged and told as little as possible. */
export function toRefusal(error: unknown, log: Log): Refusal {
  if (error instanceof Refusal) return error;
  if (isDatabaseAway(error)) return new Refusal('unavailable');
  log.error({ err: error }, 'request failed');
  return new Refusal('internal');
}

export function authorise(member: Member | undefined, permission: Permission): Member {
  if (!member) throw new Refusal('unauthenticated');
  if (!roleMay(member.role, permission)) throw new Refusal('forbidden');
  if (member.token && !roleMay('token', permission)) throw new Refusal('forbidden', NEEDS_SESSION);
  return member;
}
