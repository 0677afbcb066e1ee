import { createStore, type StoreApi } from 'zustand/vanilla';
import { Refusal } from '#shared/core/refusal.ts';
import type { CurrentUser, SessionReply, SignIn } from '#shared/identity/auth.ts';
import type { Site } from '#shared/identity/site.ts';
import { request } from '../http.ts';

export interface Session {
  status: 'loading' | 'unreachable' | 'known';
  user: CurrentUser | null;
  /** The user chose to sign out here, as opposed to a session that ended by itself. */
  hasSignedOut: boolean;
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
  send: (method: string, path: string, body?: object) => Promise<void>;
  /** Makes an account. If an earlier try made it and its reply was lost, signs in to that. */
  enrol: (path: string, account: SignIn & Record<string, unknown>) => Promise<void>;
}

async function askSession(
  method = 'GET',
  path = '/api/auth/session',
  body?: object,
): Promise<Pick<Session, 'user' | 'site' | 'clockOffsetMs'>> {
  const { user, site, now } = await request<SessionReply>(method, path, body);
  return { user, site, clockOffsetMs: now - Date.now() };
}

export function createSessionStore(): StoreApi<Session> {
  let emailInDoubt: string | undefined;

  return createStore<Session>((set, get) => ({
    status: 'loading',
    user: null,
    hasSignedOut: false,
    clockOffsetMs: 0,
    serverNow: () => Date.now() + get().clockOffsetMs,

    async checkClock() {
      const reply = await askSession().catch(() => undefined);
      if (reply) set({ clockOffsetMs: reply.clockOffsetMs });
    },

    async refresh() {
      try {
        const reply = await askSession();
        set({ ...reply, status: 'known', hasSignedOut: false });
      } catch {
        if (get().status !== 'known') set({ status: 'unreachable' });
      }
    },

    async recheck({ mayEnd }) {
      const before = get().user;
      const reply = await askSession().catch(() => undefined);
      // A sign-in or a change here has overtaken the question.
      if (!reply || get().user !== before) return;
      const isChanged = JSON.stringify(reply.user) !== JSON.stringify(before);
      if (isChanged && (reply.user || mayEnd)) set(reply);
    },

    async enrol(path, account) {
      const { send } = get();
      const { email, password } = account;
      try {
        await send('POST', path, account);
      } catch (error) {
        const isUnanswered = error instanceof Refusal && error.status >= 500;
        if (isUnanswered) emailInDoubt = email;
        if (isUnanswered || emailInDoubt !== email) throw error;
        await send('POST', '/api/auth/login', { email, password }).catch(() =>
          Promise.reject(error),
        );
      }
    },

    async send(method, path, body = {}) {
      const reply = await askSession(method, path, body);
      set({ ...reply, hasSignedOut: reply.user === null });
    },
  }));
}
