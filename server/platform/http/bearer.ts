import type { IncomingMessage } from 'node:http';

/** Nothing for any other scheme, such as the Basic of a proxy that asks for its own password. */
export function bearerTokenOf({ headers }: IncomingMessage): string | undefined {
  const match = /^Bearer(?: +(.*))?$/i.exec(headers.authorization ?? '');
  return match ? (match[1] ?? '') : undefined;
}
