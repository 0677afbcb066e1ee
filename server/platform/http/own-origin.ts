import type { Request } from 'express';
import { isLoopback, type Addresses } from '../runtime/addresses.ts';

/** Someone at the server itself has an address in their browser that no TV could use. */
export function isAtServer(request: Request): boolean {
  return isLoopback(request.hostname) && isLoopback(request.ip ?? '');
}

/**
 * The address by which a caller's other devices reach this server. It may come from the request's
 * Host header, so it is only for that request's own reply, and never for mail.
 */
export type OriginFor = (request: Request) => string;

export function createOriginFor(
  publicUrl: string | undefined,
  { elsewhere }: Addresses,
): OriginFor {
  return (request) => {
    const asked = request.get('Origin') ?? `${request.protocol}://${request.host}`;
    return publicUrl ?? (isAtServer(request) && elsewhere ? elsewhere : asked);
  };
}
