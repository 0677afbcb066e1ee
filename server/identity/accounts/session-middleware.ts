import { promisify } from 'node:util';
import MongoStore from 'connect-mongo';
import { parse as parseCookies } from 'cookie';
import { unsign } from 'cookie-signature';
import type { Request, RequestHandler, Response } from 'express';
import session from 'express-session';
import { Passport } from 'passport';
import type { Database } from '#server/platform/db/database.ts';
import { newSecret } from '#server/platform/runtime/random.ts';
import { secretSchema } from './model.ts';
import type { Authenticator } from './passport-middleware.ts';
import type { Accounts } from './service.ts';
import { SESSIONS_COLLECTION, type Pass, type Sessions } from './sessions.ts';
import type { SignedIn } from './sign-ins.ts';

declare global {
  namespace Express {
    interface User extends SignedIn {}
  }
}

export const COOKIE_NAME = 'vitrine.sid';
const DAY_SECONDS = 24 * 60 * 60;
const IDLE_DAYS = 30;

export interface SessionCookies {
  passport: Authenticator;
  /**
   * Reads or makes the secret, and returns the middleware that sets `request.user`. A restore
   * replaces the secret, so only a server calls this, once it has shut restores out.
   */
  open: () => Promise<RequestHandler[]>;
  /** For sockets, whose handshake does not pass through Express. */
  sessionIdIn: (cookieHeader: string | undefined) => string | undefined;
  /** Signs the browser in, under a new session id. */
  begin: (request: Request, signedIn: SignedIn) => Promise<void>;
  end: (request: Request, response: Response) => Promise<void>;
}

export function createSessionCookies(
  database: Database,
  accounts: Accounts,
  sessions: Sessions,
): SessionCookies {
  const secrets = database.connection.model('Secret', secretSchema, 'secrets');
  let secret: string | undefined;

  const passport = new Passport();
  passport.serializeUser<Pass>(({ userId, epoch }, done) => done(null, { userId, epoch }));
  passport.deserializeUser<Pass>((pass, done) => {
    accounts.signIns.resume(pass).then((signedIn) => done(null, signedIn ?? false), done);
  });

  async function open(): Promise<RequestHandler[]> {
    // Kept in the database, so that every server process has the same one.
    const made = { $setOnInsert: { value: newSecret() } };
    const options = { upsert: true, returnDocument: 'after' } as const;
    secret = (await secrets.findByIdAndUpdate('session-cookie', made, options)).value;
    const store = MongoStore.create({
      client: database.connection.getClient(),
      dbName: database.db.databaseName,
      collectionName: SESSIONS_COLLECTION,
      // Stored as documents, so that a user's sessions can be found.
      stringify: false,
      touchAfter: DAY_SECONDS,
    });
    // It builds its index in the background, where a failure would go unhandled.
    await store.collectionP;

    const readSession = session({
      name: COOKIE_NAME,
      secret,
      resave: false,
      saveUninitialized: false,
      rolling: true,
      cookie: { sameSite: 'lax', secure: 'auto', maxAge: IDLE_DAYS * DAY_SECONDS * 1000 },
      store,
    });
    return [readSession, passport.initialize(), passport.session() as RequestHandler];
  }

  return {
    passport,
    open,

    sessionIdIn(cookieHeader = '') {
      const value = parseCookies(cookieHeader)[COOKIE_NAME];
      // express-session marks its signed values with this prefix.
      return (secret && value?.startsWith('s:') && unsign(value.slice(2), secret)) || undefined;
    },

    begin: (request, signedIn) => promisify<SignedIn>(request.logIn.bind(request))(signedIn),

    async end(request, response) {
      const { sessionID } = request;
      await promisify(request.session.destroy.bind(request.session))();
      // The change stream will say so too, but by then the reply has gone out.
      sessions.events.emit('ended', sessionID);
      request.user = undefined;
      response.clearCookie(COOKIE_NAME);
    },
  };
}
