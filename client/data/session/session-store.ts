import { createStore, type StoreApi } from 'zustand/vanilla';
import type { CurrentUser, SessionReply, SignIn } from '#shared/identity/auth.ts';
import type { Site } from '#shared/identity/site.ts';
import { api, isUnanswered, type InputArgument, type ReplyOf, type Route } from '../http.ts';

/** The routes that answer with the session. */
type SessionRoute = {
  [R in Route]: SessionReply extends ReplyOf<R>
    ? ReplyOf<R> extends SessionReply
      ? R
      : never
    : never;
}[Route];

export interface Session {
  status: 'loading' | 'unreachable' | 'known';
  user: CurrentUser | null;
  /** The user chose to sign out here, as opposed to a session that ended by itself. */
  hasSignedOut: boolean;
  /** The server drops the socket before it answers a sign-out, which is then no fault or news. */
  isSigningOut: boolean;
  site?: Site;
  /** How far the server's clock is ahead of this device's, which may be set wrongly. */
  clockOffsetMs: number;
  serverNow: () => number;
  /** Compares the clocks again, and leaves the user as is. */
  checkClock: () => Promise<void>;
  /** Asks the server who is signed in. Without an answer, what was known stays. */
  refresh: () => Promise<void>;
  /** Like `refresh`, but takes up only a change of user, and their absence only with `mayEnd`. */
  recheck: (options: { mayEnd: boolean }) => Promise<void>;
  /** Makes a request that signs in, signs out or changes the user, and takes up its reply. */
  send: <R extends SessionRoute>(route: R, ...input: InputArgument<R>) => Promise<void>;
  signOut: () => Promise<void>;
  /** Makes an account. If an earlier try made it and its reply was lost, signs in to that. */
  enrol: (account: SignIn, create: () => Promise<SessionReply>) => Promise<void>;
}

function stateOf({
  user,
  site,
  now,
}: SessionReply): Pick<Session, 'user' | 'site' | 'clockOffsetMs'> {
  return { user, site, clockOffsetMs: now - Date.now() };
}

export function createSessionStore(): StoreApi<Session> {
  let emailInDoubt: string | undefined;
  const askSession = () => api('GET /api/auth/session').then(stateOf, () => undefined);

  return createStore<Session>((set, get) => ({
    status: 'loading',
    user: null,
    hasSignedOut: false,
    isSigningOut: false,
    clockOffsetMs: 0,
    serverNow: () => Date.now() + get().clockOffsetMs,

    async checkClock() {
      const reply = await askSession();
      if (reply) set({ clockOffsetMs: reply.clockOffsetMs });
    },

    async refresh() {
      if (get().isSigningOut) return;
      const reply = await askSession();
      if (reply) set({ ...reply, status: 'known', hasSignedOut: false });
      else if (get().status !== 'known') set({ status: 'unreachable' });
    },

    async recheck({ mayEnd }) {
      const before = get().user;
      const reply = await askSession();
      // A sign-in or a change here has overtaken the question.
      if (!reply || get().user !== before || get().isSigningOut) return;
      const isChanged = JSON.stringify(reply.user) !== JSON.stringify(before);
      if (isChanged && (reply.user || mayEnd)) set(reply);
    },

    async signOut() {
      set({ isSigningOut: true });
      await get()
        .send('POST /api/auth/logout')
        .finally(() => set({ isSigningOut: false }));
    },

    async enrol({ email, password }, create) {
      try {
        set({ ...stateOf(await create()), hasSignedOut: false });
      } catch (error) {
        if (isUnanswered(error)) emailInDoubt = email;
        if (isUnanswered(error) || emailInDoubt !== email) throw error;
        await get()
          .send('POST /api/auth/login', { body: { email, password } })
          .catch(() => Promise.reject(error));
      }
    },

    async send(route, ...input) {
      const reply = stateOf(await api(route, ...input));
      set({ ...reply, hasSignedOut: reply.user === null });
    },
  }));
}
