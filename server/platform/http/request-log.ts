import { randomBytes } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import type { Log } from '../runtime/log.ts';
import type { AnsweredRequest } from '../runtime/metrics.ts';

/** What the handlers of a request leave for its line in the log. */
export interface RequestNotes {
  requestId?: string;
  /** Express forgets where a router was mounted as soon as an error leaves it. */
  mountPath?: string;
  refusal?: string;
}

export function notesOn(response: Response): RequestNotes {
  return response.locals;
}

export function mountedAt(mountPath: string): RequestHandler {
  return (_request, response, next) => {
    notesOn(response).mountPath = mountPath;
    next();
  };
}

// The number that proxies use for a caller who hung up before any answer.
const CALLER_LEFT = 499;

/** Never any part of the address itself: links to screens and media are secrets. */
function patternOf(request: Request, mountPath = ''): string {
  const route = request.route as { path: string | string[] } | undefined;
  return mountPath + String(route?.path ?? '/*');
}

function levelOf({ method, status }: AnsweredRequest): 'debug' | 'info' | 'warn' {
  if (status >= 500) return 'warn';
  // Screens read all day long.
  return method === 'GET' || method === 'HEAD' ? 'debug' : 'info';
}

/** Gives each request an id, and one line in the log once it has ended. */
export function logRequests(
  log: Log,
  onAnswered: (answered: AnsweredRequest) => void,
): RequestHandler {
  return (request, response, next) => {
    const startedAt = performance.now();
    const notes = notesOn(response);
    notes.requestId = randomBytes(8).toString('hex');
    response.set('X-Request-Id', notes.requestId);

    response.once('close', () => {
      const answered = {
        method: request.method,
        route: patternOf(request, notes.mountPath),
        status: response.headersSent ? response.statusCode : CALLER_LEFT,
        refusal: notes.refusal,
        durationMs: Math.round((performance.now() - startedAt) * 10) / 10,
      };
      log[levelOf(answered)]({ requestId: notes.requestId, ...answered }, 'request');
      onAnswered(answered);
    });
    next();
  };
}
