import { json, Router, type Request, type RequestHandler } from 'express';
import { msg } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { API_TOKEN_PREFIX } from '#shared/identity/api-token.ts';
import type { RecordChanges } from '#shared/identity/history.ts';
import { requireFeedWithin, requireShopWithin } from '#shared/identity/permissions.ts';
import type { Member, Permission } from '#shared/identity/permissions.ts';
import type { RunOnce } from '../db/run-once.ts';
import type { Transact } from '../db/transaction.ts';
import { createKeyedQueue } from '../runtime/keyed-queue.ts';
import { asRequestOf } from '../runtime/time-slices.ts';
import { isOwnOrigin } from './origin.ts';
import { idempotencyKeyOf, readCall } from './read-call.ts';
import { authorise, NEEDS_SESSION } from './refuse.ts';
import type { Access, Call, Handler, Route, RouteSpec, Section } from './route.ts';
import { sendReply } from './send-reply.ts';

export const MAX_JSON_BYTES = 64 * 1024;

type AddRoute<Caller = unknown, Extra = unknown> = <const Spec extends RouteSpec & Extra>(
  spec: Spec,
  handle: Handler<Spec, Caller>,
) => void;

/** One way to add a route for each kind of `Access`. */
export interface Api {
  /** What its transactions `note` goes into the history, under the member's name. */
  route: AddRoute<{ member: Member }, { may: Permission }>;
  publicRoute: AddRoute;
  signInRoute: AddRoute;
  /** The handler checks the token, which is empty when none was sent. */
  screenRoute: AddRoute<{ screenToken: string }>;
  /** For the other kinds of route, which find out for themselves who is acting. */
  recordChanges: RecordChanges;
}

export interface RouteTable {
  /** To be mounted at `/api`. Only `section` adds to it, so that `routes` is complete. */
  router: Router;
  routes: readonly Route[];
  /** For adding routes under one heading. */
  section: (name: Section) => Api;
}

export interface ApiDependencies {
  publicUrl: string | undefined;
  recordChanges: RecordChanges;
  runOnce: RunOnce;
  transact: Transact;
  holdBusiness: (businessId: string) => Promise<void>;
  /** Reads the session cookie, ahead of `memberBySession`. */
  sessionMiddleware: RequestHandler[];
  memberBySession: (request: Request) => Member | undefined;
  /** Refuses a token that is not good. */
  memberByToken: (token: string) => Promise<Member>;
}

/** Says who is calling, in the words that a handler is given, or refuses them. */
type Identify<Caller = unknown> = (request: Request) => Promise<Caller>;

/** Nothing for any other scheme, such as the Basic of a proxy that asks for its own password. */
function bearerTokenOf({ headers }: Request): string | undefined {
  const match = /^Bearer(?: +(.*))?$/i.exec(headers.authorization ?? '');
  return match ? (match[1] ?? '') : undefined;
}

const asAnyone: Identify = async () => ({});

function asMember(
  credentials: ApiDependencies,
  spec: RouteSpec & { may: Permission },
): Identify<{ member: Member }> {
  return async (request) => {
    const token = bearerTokenOf(request);
    const member =
      token === undefined
        ? credentials.memberBySession(request)
        : await credentials.memberByToken(token);
    // Tabs share a cookie, and a waiting edit must not go out as whoever has signed in since.
    const expected = request.get('Vitrine-User');
    if (expected && expected !== member?.userId) throw new Refusal('unauthenticated');
    const allowed = authorise(member, spec.may, spec);
    const { feedId, shopId } = request.params;
    if (typeof feedId === 'string') requireFeedWithin(allowed, feedId);
    if (typeof shopId === 'string') requireShopWithin(allowed, shopId);
    return { member: allowed };
  };
}

function asBrowser({ memberByToken }: ApiDependencies): Identify {
  return async (request) => {
    const token = bearerTokenOf(request);
    if (token === undefined) return {};
    // A wrong token gets the same answer here as anywhere.
    await memberByToken(token);
    throw new Refusal('forbidden', NEEDS_SESSION);
  };
}

const asScreen: Identify<{ screenToken: string }> = async (request) => {
  const screenToken = bearerTokenOf(request) ?? '';
  if (screenToken.startsWith(API_TOKEN_PREFIX)) {
    throw new Refusal(
      'screen-token-invalid',
      msg('That is an API token. Use the screen’s own token.'),
    );
  }
  return { screenToken };
};

export function createRouteTable(dependencies: ApiDependencies): RouteTable {
  const { publicUrl, sessionMiddleware, recordChanges, runOnce, transact, holdBusiness } =
    dependencies;
  const routes: Route[] = [];
  const router = Router();
  router.use((request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next(isOwnOrigin(request, publicUrl) ? undefined : new Refusal('foreign-origin'));
  });
  router.use(json({ limit: MAX_JSON_BYTES }));

  // A request that bears a token stands on that alone: no session is read, made or renewed.
  const sessions = Router();
  sessions.use((request, _response, next) =>
    next(bearerTokenOf(request) === undefined ? undefined : 'router'),
  );
  router.use(sessions.use(sessionMiddleware));

  const afterCopies = createKeyedQueue({ maxLength: 500, maxWaitMs: 10_000 });

  function atomically(
    { businessId, userId, token }: Member,
    request: Request,
    run: () => Promise<unknown>,
  ): Promise<unknown> {
    const commit = (task: typeof run): Promise<unknown> =>
      transact(async () => {
        // Otherwise two servers could each count the same shops, and both add the last one allowed.
        await holdBusiness(businessId);
        return task();
      }, businessId);

    const key = idempotencyKeyOf(request);
    if (!key) return commit(run);
    const keyed = { callerId: token?.id ?? userId, key, content: [request.url, request.body] };
    // The first copy's reply is whole only once what follows its commit, such as mail, is over.
    return afterCopies(`${keyed.callerId} ${key}`, () => commit(() => runOnce(keyed, run)));
  }

  function section(name: Section): Api {
    function add<Spec extends RouteSpec, Caller>(
      spec: Spec,
      access: Access,
      identify: Identify<Caller>,
      handle: (call: Call<Spec> & Caller) => Promise<unknown>,
      businessOf?: (caller: Caller) => string,
    ): void {
      const status = spec.status ?? (spec.reply === 'redirect' ? 302 : 200);
      const route: Route = { ...spec, section: name, access, status };
      routes.push(route);
      router[route.method](route.path, async (request, response) => {
        const caller = await identify(request);
        const call = readCall(spec, request, response);
        // With its reply, since exports and downloads do most of their work while they are sent.
        const answer = async (): Promise<void> =>
          sendReply(call, route, await handle({ ...call, ...caller }));
        await (businessOf ? asRequestOf(businessOf(caller), answer) : answer());
      });
    }

    return {
      route: (spec, handle) =>
        add(
          spec,
          spec.may,
          asMember(dependencies, spec),
          (call) => {
            const { member, request } = call;
            const run = (): Promise<unknown> => handle(call);
            return recordChanges(
              member,
              spec.isAtomic ? () => atomically(member, request, run) : run,
            );
          },
          ({ member }) => member.businessId,
        ),
      publicRoute: (spec, handle) => add(spec, 'public', asAnyone, handle),
      signInRoute: (spec, handle) => add(spec, 'sign-in', asBrowser(dependencies), handle),
      screenRoute: (spec, handle) => add(spec, 'screen', asScreen, handle),
      recordChanges,
    };
  }

  return { router, routes, section };
}
