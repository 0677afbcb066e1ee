import type { Request, Response } from 'express';
import { idSchema } from '#shared/core/id.ts';
import { parse } from '#shared/core/parse.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { newId } from '../runtime/random.ts';
import type { Call, RouteSpec } from './route.ts';
import { translateTo } from '../runtime/languages.ts';
import { msg, type Translate } from '#shared/core/message.ts';

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';
export const idempotencyKeySchema = idSchema
  .optional()
  .describe('Requests with the same key count once.');

const SEND_JSON = msg('Send a JSON object, with the header Content-Type: application/json.');
const BAD_KEY = msg('An Idempotency-Key is 1 to 64 letters, digits, dashes or underscores.');

function hasUnreadBody(request: Request): boolean {
  return request.is('json') === false && request.get('Content-Length') !== '0';
}

export function idempotencyKeyOf(request: Request): string | undefined {
  const { success, data } = idempotencyKeySchema.safeParse(request.get(IDEMPOTENCY_HEADER));
  if (!success) throw new Refusal('invalid-input', BAD_KEY);
  return data;
}

/**
 * A link to a download cannot set a header, so its `locale` comes first. That of a price list's
 * import says only how prices are written.
 */
export function translateFor(request: Request): Translate {
  const { locale } = request.query;
  return translateTo(
    ...(request.method === 'GET' && typeof locale === 'string' ? [locale] : []),
    ...request.acceptsLanguages(),
  );
}

/** Parses the parts of a request that its route declares. */
export function readCall<Spec extends RouteSpec>(
  { body, query, isIdempotent }: Spec,
  request: Request,
  response: Response,
): Call<Spec> {
  if (body && hasUnreadBody(request)) throw new Refusal('invalid-input', SEND_JSON);
  return {
    params: request.params,
    body: body && parse(body, request.body),
    query: query && parse(query, request.query),
    idempotencyKey: isIdempotent && (idempotencyKeyOf(request) ?? newId()),
    address: request.ip ?? 'unknown',
    t: translateFor(request),
    request,
    response,
  } as Call<Spec>;
}
