import { createStore, type StoreApi } from 'zustand/vanilla';
import type { CurrentUser, SessionReply } from '#shared/protocol/auth.ts';
import { Refusal } from '#shared/protocol/refusal.ts';
import type { Site } from '#shared/protocol/site.ts';
import { request } from './http.ts';

export interface Session {
  status: 'loading' | 'unreachable' | 'known';
  user: CurrentUser | null;
  /** The user chose to sign out here, as opposed to a session that ended by itself. */
  hasSignedOut: boolean;
  site?: Site;
  /** Asks the server who is signed in. Without an answer, what was known stays. */
  refresh: () => Promise<void>;
  /** Like `refresh`, but only for a change to another user, so that it never ends a form. */
  followOtherTab: () => Promise<void>;
  /** Makes a request that signs in, signs out or changes the user, and takes up its reply. */
  send: (method: string, path: string, body?: object) => Promise<void>;
}

export function createSessionStore(): StoreApi<Session> {
  return createStore<Session>((set, get) => ({
    status: 'loading',
    user: null,
    hasSignedOut: false,

    async refresh() {
      try {
        const reply = await request<SessionReply>('GET', '/api/auth/session');
        set({ ...reply, status: 'known', hasSignedOut: false });
      } catch {
        if (get().status !== 'known') set({ status: 'unreachable' });
      }
    },

    async followOtherTab() {
      const reply = await request<SessionReply>('GET', '/api/auth/session').catch(() => undefined);
      if (reply?.user && reply.user.uid !== get().user?.uid) set(reply);
    },

    async send(method, path, body = {}) {
      const reply = await request<SessionReply>(method, path, body).catch((error: unknown) => {
        if (error instanceof Refusal && error.code === 'unauthenticated') set({ user: null });
        throw error;
      });
      set({ ...reply, hasSignedOut: reply.user === null });
    },
  }));
}
