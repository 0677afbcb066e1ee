import { isRefusalCode, Refusal, type RefusalBody } from '#shared/protocol/refusal.ts';

const TIMEOUT_MS = 20_000;

/** The refusal in an error reply. A proxy's own error page holds none. */
export function refusalIn(reply: unknown): Refusal {
  const error = (reply as { error?: Partial<RefusalBody> } | null)?.error;
  return isRefusalCode(error?.code)
    ? new Refusal(error.code, error.message)
    : new Refusal('unavailable');
}

/** The reply's JSON, or a thrown `Refusal`. */
export async function request<Reply>(
  method: string,
  path: string,
  body?: object,
  headers?: Record<string, string>,
): Promise<Reply> {
  const isForm = body instanceof FormData;
  const response = await fetch(path, {
    method,
    headers: { ...(body && !isForm && { 'Content-Type': 'application/json' }), ...headers },
    body: isForm ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Refusal('network-request-failed');
  });
  const reply: unknown = await response.json().catch(() => null);
  if (!response.ok || reply === null) throw refusalIn(reply);
  return reply as Reply;
}

/** What to tell the user: the reason when they can act on it, otherwise the fallback. */
export function explain(error: unknown, fallback: string): string {
  if (!(error instanceof Refusal)) return fallback;
  const isTelling = error.code === 'network-request-failed' || error.code === 'disk-full';
  return error.status < 500 || isTelling ? error.message : fallback;
}
