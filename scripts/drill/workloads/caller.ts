import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Surroundings } from './workload.ts';

// Less patient than the editor. The pause is the editor's first.
const ANSWER_MS = 10_000;
const RESEND_MS = 1000;

/**
 * Sends a request until it is answered, under one key, as the API's docs tell a program to. A
 * refusal is thrown, with its code as the `cause`.
 */
export type Call = <Reply>(
  method: string,
  path: string,
  options?: { body?: object; key?: string; token?: string; address?: string },
) => Promise<Reply>;

const refusalIn = (text: string): string | undefined => /"code":"([\w-]+)"/.exec(text)?.[1];

/** A program that keeps its session cookie, and uses it unless it is given a token. */
export function createCaller({ url, complain }: Surroundings): Call {
  let cookie = '';

  async function send(path: string, request: RequestInit): Promise<[number, string]> {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(`${url}/api${path}`, { ...request, signal });
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return [response.status, await response.text()];
  }

  return async (method, path, { body, key = randomUUID(), token, address } = {}) => {
    const isForm = body instanceof FormData;
    const headers = {
      ...(token ? { authorization: `Bearer ${token}` } : { cookie }),
      'idempotency-key': key,
      ...(address && { 'x-forwarded-for': address }),
      // A connection for each request, so that a resend may go to the other server.
      connection: 'close',
      ...(!isForm && { 'content-type': 'application/json' }),
    };
    const request = { method, headers, body: isForm ? body : JSON.stringify(body) };
    for (;;) {
      const [status, text] = await send(path, request).catch(() => [503, ''] as const);
      if (status < 300) return JSON.parse(text) as never;
      const problem = `${method} ${path} was answered ${status} ${text}`;
      if (status < 500) throw new Error(problem, { cause: refusalIn(text) });
      if (status !== 503) complain(problem);
      await sleep(RESEND_MS);
    }
  };
}
