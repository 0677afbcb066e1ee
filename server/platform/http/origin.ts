import type { IncomingMessage } from 'node:http';

/**
 * Browsers name the page that a request comes from; programs such as curl name none, and carry
 * nobody's cookie by accident. `publicUrl` covers a proxy that rewrites the Host header.
 */
export function isOwnOrigin({ headers }: IncomingMessage, publicUrl: string | undefined): boolean {
  const { origin, host } = headers;
  if (origin === undefined || origin === publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}
