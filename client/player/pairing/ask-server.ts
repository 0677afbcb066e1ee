import type { PathOf, ReplyOf, Route } from '#client/data/http.ts';
import { within } from '#client/data/retry.ts';

const ANSWER_MS = 10_000;

/** For a token that is paired, the answer also renews the cookie by which it is remembered. */
export function checkPairing(token: string): Promise<Unverified<'GET /api/pairings/current'>> {
  return askServer('/api/pairings/current', { headers: { Authorization: `Bearer ${token}` } });
}

/** A route's fields, but not yet their types: a proxy or a Wi-Fi portal may have answered. */
type Unverified<Key> = Key extends Route ? Partial<Record<keyof ReplyOf<Key>, unknown>> : never;

// The app's own HTTP client needs a newer browser than a television has.
export function askServer<Path extends PathOf<Method>, Method extends string = 'GET'>(
  path: Path,
  init?: RequestInit & { method?: Method },
): Promise<Unverified<`${Method} ${Path}`>> {
  const asking = fetch(path, { ...init, credentials: 'same-origin' }).then((response) => {
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return response.json() as Promise<Unverified<`${Method} ${Path}`>>;
  });
  return within(ANSWER_MS, asking);
}
