import { z } from 'zod';
import { fault, parse, refuseAs } from '#shared/core/parse.ts';
import { businessKey } from '#shared/identity/name.ts';
import type { EventsToDisplay } from '#shared/protocol/events.ts';
import { createCoalescer, type Coalescer } from '../db/coalesce.ts';
import type { Log } from '../runtime/log.ts';
import type { Connection } from './channel.ts';

const MAX_NAME_UNITS = 1000;

const authSchema = z.object({
  business: z
    .string(fault('The business name must be text.'))
    .max(MAX_NAME_UNITS, fault('The business name is too long.'))
    .default('')
    .refine((name) => name.trim() !== '', refuseAs('business-name-required')),
});

/** The business that a display with no token asked for by name. */
export const businessKeyOf = (socket: Connection<EventsToDisplay>): string =>
  businessKey(parse(authSchema, socket.handshake.auth).business);

interface KeyFinder {
  businesses: { find: (businessId: string) => Promise<{ key: string } | null | undefined> };
  log: Log;
}

/** Changes name a business by its id, and the rooms of anonymous displays name it by its key. */
export const refreshByKey = (
  { businesses, log }: KeyFinder,
  refresh: (businessKey: string) => void,
): Coalescer =>
  createCoalescer(async (businessId) => {
    const business = await businesses.find(businessId);
    if (business) refresh(business.key);
  }, log);
