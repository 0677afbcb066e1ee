import type { RequestHandler } from 'express';
import { z } from 'zod';
import { newId } from '../runtime/random.ts';

export const ARRIVAL_PATH = '/healthz/arrival';

export const arrivalSchema = z.object({
  /** New at each start, so that two addresses can be shown to lead to one process. */
  server: z.string(),
  /** The entries in `X-Forwarded-For`. Only their number, since they may be private addresses. */
  proxies: z.number(),
  trustedProxies: z.number(),
  isSecure: z.boolean(),
});

export type Arrival = z.output<typeof arrivalSchema>;

/** Tells the doctor how its request arrived. It answers without waiting for any body. */
export function describeArrival(trustedProxies: number): RequestHandler {
  const server = newId();
  return (request, response) => {
    const proxies = request.get('X-Forwarded-For')?.split(',').length ?? 0;
    const arrival: Arrival = { server, proxies, trustedProxies, isSecure: request.secure };
    response.set('Cache-Control', 'no-store').json(arrival);
  };
}
