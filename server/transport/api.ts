import { json, Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import type { Member, Permission } from '#shared/business/permissions.ts';
import { parse } from '#shared/protocol/parse.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import { isOwnOrigin } from './origin.ts';
import { authorise } from './refuse.ts';

export const MAX_JSON_BYTES = 64 * 1024;

/** `'/feeds/:feedId/items/:itemId'` has the names `'feedId' | 'itemId'`. */
type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

interface RouteSpec<Path, Body> {
  method: 'get' | 'post' | 'patch' | 'delete';
  path: Path;
  body?: z.ZodType<Body>;
  status?: number;
}

interface Call<Path, Body> {
  params: Record<ParamNames<Path>, string>;
  body: Body;
  /** The caller's network address, for rate limits. */
  address: string;
  request: Request;
  response: Response;
}

/** A handler returns its reply or throws a `Refusal`; it never sends anything itself. */
export interface Api {
  router: Router;
  route: <Path extends string, Body = unknown>(
    spec: RouteSpec<Path, Body> & { may: Permission },
    handle: (call: Call<Path, Body> & { member: Member }) => Promise<unknown>,
  ) => void;
  publicRoute: <Path extends string, Body = unknown>(
    spec: RouteSpec<Path, Body>,
    handle: (call: Call<Path, Body>) => Promise<unknown>,
  ) => void;
}

export interface ApiDependencies {
  publicUrl: string | undefined;
  /** Reads the session cookie, ahead of `memberOf`. */
  sessionMiddleware: RequestHandler[];
  memberOf: (request: Request) => Member | undefined;
}

const SEND_JSON = 'Send a JSON object, with the header Content-Type: application/json.';

function hasUnreadBody(request: Request): boolean {
  return request.is('json') === false && request.get('Content-Length') !== '0';
}

export function createApi({ publicUrl, sessionMiddleware, memberOf }: ApiDependencies): Api {
  const router = Router();
  router.use((request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next(isOwnOrigin(request, publicUrl) ? undefined : new Refusal('foreign-origin'));
  });
  router.use(json({ limit: MAX_JSON_BYTES }), sessionMiddleware);

  function mount<Path extends string, Body, Caller>(
    spec: RouteSpec<Path, Body>,
    identify: (request: Request) => Caller,
    handle: (call: Call<Path, Body> & Caller) => Promise<unknown>,
  ): void {
    router[spec.method](String(spec.path), async (request, response) => {
      const caller = identify(request);
      if (spec.body && hasUnreadBody(request)) throw new Refusal('invalid-input', SEND_JSON);
      const body = parse(spec.body ?? z.custom<Body>(), request.body);
      const params = request.params as Record<ParamNames<Path>, string>;
      const address = request.ip ?? 'unknown';
      const reply = await handle({ ...caller, params, body, address, request, response });
      response.status(spec.status ?? 200).json(reply);
    });
  }

  return {
    router,
    route: (spec, handle) =>
      mount(spec, (request) => ({ member: authorise(memberOf(request), spec.may) }), handle),
    publicRoute: (spec, handle) => mount(spec, () => ({}), handle),
  };
}
