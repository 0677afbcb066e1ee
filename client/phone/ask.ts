import { verbatim } from '#shared/core/message.ts';
import { isRefusalCode, Refusal, type RefusalBody } from '#shared/core/refusal.ts';

/** How long a phone waits for an answer, on a poor connection. */
export const ANSWER_MS = 12_000;

interface Question<Reply> {
  /** It is a POST if it has one. */
  body?: object;
  headers?: Record<string, string>;
  /** A proxy or a Wi-Fi portal may have answered in the server's place. */
  isReply: (reply: Partial<Reply>) => boolean;
}

/** Calls one of a shop's public routes. Gives nothing if it is unknown what the server did. */
export async function ask<Reply>(
  shopId: string,
  path: string,
  { body, headers, isReply }: Question<Reply>,
): Promise<Reply | Refusal | undefined> {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), ANSWER_MS);
  try {
    const response = await fetch(`/api/ordering/${shopId}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...(body && { 'Content-Type': 'application/json' }), ...headers },
      body: JSON.stringify(body),
      signal: waiting.signal,
    });
    const reply = (await response.json()) as Reply & { error?: RefusalBody };
    if (response.ok) return isReply(reply) ? reply : undefined;
    if (response.status >= 500 || !isRefusalCode(reply.error?.code)) return undefined;
    return new Refusal(reply.error.code, verbatim(reply.error.message));
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
