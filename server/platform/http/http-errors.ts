import type { ErrorRequestHandler } from 'express';
import { z } from 'zod';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { Lockout } from '../db/rate-limit.ts';
import type { Log } from '../runtime/log.ts';
import { MAX_JSON_BYTES } from './api.ts';
import { toRefusal } from './refuse.ts';
import { notesOn } from './request-log.ts';
import { translateFor } from './read-call.ts';

// Express and its parsers mark the caller's own mistakes with a status.
const callerMistake = z.object({ status: z.int().min(400).max(499), type: z.string().optional() });

function explain(error: unknown): unknown {
  const mistake = callerMistake.safeParse(error).data;
  if (!mistake || error instanceof Refusal) return error;
  if (mistake.status === 404) return new Refusal('not-found');
  if (mistake.status === 413) {
    return new Refusal(
      'too-large',
      msg('A request may be at most {size} kB.', { size: MAX_JSON_BYTES / 1024 }),
    );
  }
  if (mistake.type === 'entity.parse.failed') {
    return new Refusal('invalid-input', msg('The request body is not a valid JSON object.'));
  }
  return new Refusal('invalid-input');
}

export function answerErrors(log: Log): ErrorRequestHandler {
  return (error: unknown, request, response, _next) => {
    const notes = notesOn(response);
    const refusal = toRefusal(explain(error), log.child({ requestId: notes.requestId }));
    notes.refusal = refusal.code;
    if (response.headersSent) {
      response.destroy();
      return;
    }
    response.set('Cache-Control', 'no-store');
    if (refusal.status === 401) response.set('WWW-Authenticate', 'Bearer');
    if (refusal instanceof Lockout) response.set('Retry-After', String(refusal.seconds));
    response.status(refusal.status).json({ error: refusal.toBody(translateFor(request)) });
  };
}
