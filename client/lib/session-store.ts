import { createStore, type StoreApi } from 'zustand/vanilla';
import type { CurrentUser, SessionReply, SignIn, SignUp } from '#shared/protocol/auth.ts';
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
  signUp: (details: Omit<SignUp, 'timeZone'> & { timeZone?: string }) => Promise<void>;
  signIn: (credentials: SignIn) => Promise<void>;
  signOut: () => Promise<void>;
}

export function createSessionStore(): StoreApi<Session> {
  return createStore<Session>((set, get) => {
    async function adopt(reply: Promise<SessionReply>): Promise<void> {
      set({ ...(await reply), status: 'known', hasSignedOut: false });
    }

    return {
      status: 'loading',
      user: null,
      hasSignedOut: false,
      refresh: () =>
        adopt(request('GET', '/api/auth/session')).catch(() => {
          if (get().status !== 'known') set({ status: 'unreachable' });
        }),
      signUp: (details) => adopt(request('POST', '/api/auth/signup', details)),
      signIn: (credentials) => adopt(request('POST', '/api/auth/login', credentials)),
      async signOut() {
        await request('POST', '/api/auth/logout', {});
        set({ user: null, hasSignedOut: true });
      },
    };
  });
}
