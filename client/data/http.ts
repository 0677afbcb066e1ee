import { nanoid } from 'nanoid';
import { t } from '#client/ui/language/t.ts';
import { msg, verbatim } from '#shared/core/message.ts';
import { isRefusalCode, Refusal, refusalMessage, type RefusalBody } from '#shared/core/refusal.ts';
import type { Routes } from './routes.generated.ts';

/** A method and a path, such as `'PATCH /api/feeds/:feedId'`. */
export type Route = keyof Routes;
/** The path's parameters by name, with the `query` and `body` if the route takes them. */
export type InputOf<R extends Route> = Routes[R]['input'];
export type BodyOf<R extends Route> = InputOf<R> extends { body?: infer Body } ? Body : never;
export type ReplyOf<R extends Route> = Routes[R]['reply'];

/** For the player, which calls `fetch` itself: `'/api/plays' satisfies PathOf<'POST'>`. */
export type PathOf<Method extends string, R = Route> = R extends `${Method} ${infer Path}`
  ? Path
  : never;

interface Options {
  headers?: Record<string, string>;
  /** Takes the place of the usual timeout. */
  signal?: AbortSignal;
}

/** The input may be left out when nothing in it is required. */
export type InputArgument<R extends Route, Extra = Options> =
  object extends InputOf<R> ? [input?: InputOf<R> & Extra] : [input: InputOf<R> & Extra];

interface Input extends Options {
  query?: Record<string, string | number | boolean | undefined>;
  body?: object;
  [parameter: string]: unknown;
}

const TIMEOUT_MS = 20_000;

/** Sent to the window when the server says that nobody is signed in. */
export const SESSION_ENDED = 'session-ended';

/** The keys of requests that may or may not have been carried out, by what they asked. */
const keysInDoubt = new Map<string, string>();

/** After this, the same request counts as a new one and not as a second try. */
export function forgetRequestsInDoubt(): void {
  keysInDoubt.clear();
}

/** The refusal in an error reply. A proxy's own error page holds none. */
export function refusalIn(reply: unknown): Refusal {
  const error = (reply as { error?: Partial<RefusalBody> } | null)?.error;
  if (error?.code === 'unauthenticated') dispatchEvent(new Event(SESSION_ENDED));
  return isRefusalCode(error?.code)
    ? new Refusal(error.code, error.message ? verbatim(error.message) : undefined)
    : new Refusal('unavailable');
}

/** Whether a request may have been carried out although it failed. */
export function isUnanswered(error: unknown): boolean {
  return error instanceof Refusal && error.status >= 500 && error.code !== 'disk-full';
}

/** A route's address, also for a link to a download. */
export function urlOf<R extends Route>(route: R, ...[input]: InputArgument<R>): string {
  const { query = {}, ...parameters } = (input ?? {}) as Input;
  const path = route
    .slice(route.indexOf('/'))
    .replace(/:(\w+)/g, (_match, name: string) => encodeURIComponent(String(parameters[name])));
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  // A link cannot send `Accept-Language`.
  if (/\.(csv|zip)$/.test(path)) search.set('locale', t.locale);
  return search.toString() ? `${path}?${search}` : path;
}

/** Gives the route's reply, or throws a `Refusal`. A POST that is tried again counts once. */
export async function api<R extends Route>(
  route: R,
  ...input: InputArgument<R>
): Promise<ReplyOf<R>> {
  const { body, headers, signal } = (input[0] ?? {}) as Input;
  const method = route.slice(0, route.indexOf(' '));
  const path = urlOf(route, ...input);
  const isForm = body instanceof FormData;
  const json = body && !isForm ? JSON.stringify(body) : undefined;
  const asked = `${path} ${json}`;
  const key = method === 'POST' && json ? (keysInDoubt.get(asked) ?? nanoid()) : undefined;
  keysInDoubt.delete(asked);

  const response = await fetch(path, {
    method,
    headers: {
      'Accept-Language': t.locale,
      ...(json && { 'Content-Type': 'application/json' }),
      ...(key && { 'Idempotency-Key': key }),
      ...headers,
    },
    body: isForm ? body : json,
    signal: signal ?? AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const reply: unknown = await response?.json().catch(() => null);
  if (response?.ok && reply !== null) return reply as ReplyOf<R>;

  const refusal = response ? refusalIn(reply) : new Refusal('network-request-failed');
  if (key && isUnanswered(refusal)) keysInDoubt.set(asked, key);
  throw withWait(refusal, Number(response?.headers.get('Retry-After')));
}

/** For a removal: a lost reply or a colleague may have removed the thing already. */
export function ignoreMissing(error: unknown): void {
  if (!(error instanceof Refusal && error.status === 404)) throw error;
}

/** The message says "a moment", which is true of a minute and not of an hour. */
function withWait(refusal: Refusal, seconds: number): Refusal {
  if (!(seconds > 60)) return refusal;
  const values = { reason: refusal.reason, minutes: Math.ceil(seconds / 60) };
  return new Refusal(
    refusal.code,
    msg(
      '{reason} You can try again in {minutes, plural, one {# minute} other {# minutes}}.',
      values,
    ),
  );
}

/** What to tell the user: the reason when they can act on it, otherwise the fallback. */
export function explain(error: unknown, fallback = t(refusalMessage('internal'))): string {
  if (!(error instanceof Refusal)) return fallback;
  const isTelling = error.code === 'network-request-failed' || error.code === 'disk-full';
  return error.status < 500 || isTelling ? t(error.reason) : fallback;
}
