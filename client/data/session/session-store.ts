import { createStore, type StoreApi } from 'zustand/vanilla';
import type { CurrentUser, SessionReply, SignIn } from '#shared/identity/auth.ts';
import type { Site } from '#shared/identity/site.ts';
import { fetchWords, localeFor, wordsAtHand } from '../app-words.ts';
import { api, isUnanswered, type InputArgument, type ReplyOf, type Route } from '../http.ts';
import { pageLanguages } from '../words.ts';
import { browsersChoice, unclaimedChoice } from './kept-language.ts';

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
  /** For the sign-in pages, and an account made there: the latest choice seen in this browser. */
  visitorsLanguage?: string;
  chooseAsVisitor: (language: string) => void;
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

type Answer = ReturnType<typeof stateOf>;

/** What a visitor chose before signing in becomes their account's choice, unless it has one. */
async function claimChoice(answer: Answer): Promise<Answer> {
  if (!answer.user) return answer;
  const language = unclaimedChoice.read();
  unclaimedChoice.write(undefined);
  if (!language || answer.user.language) return answer;
  return api('PATCH /api/account', { body: { language } }).then(stateOf, () => answer);
}

/** Waits for a user's words, so that their first page is not in the language of the one before. */
async function welcome(given: Answer): Promise<Answer> {
  const answer = await claimChoice(given);
  const locale = localeFor(answer.user?.language);
  if (answer.user && wordsAtHand(locale) === undefined) await fetchWords(locale);
  return answer;
}

export function createSessionStore(): StoreApi<Session> {
  let emailInDoubt: string | undefined;
  const askSession = () => api('GET /api/auth/session').then(stateOf, () => undefined);

  const store = createStore<Session>((set, get) => ({
    status: 'loading',
    user: null,
    hasSignedOut: false,
    isSigningOut: false,
    clockOffsetMs: 0,
    serverNow: () => Date.now() + get().clockOffsetMs,
    visitorsLanguage: pageLanguages().find((each) => each === browsersChoice.read()),

    chooseAsVisitor(language) {
      browsersChoice.write(language);
      // On an invitation, whoever is signed in here is someone else.
      if (!get().user) unclaimedChoice.write(language);
      set({ visitorsLanguage: language });
    },

    async checkClock() {
      const reply = await askSession();
      if (reply) set({ clockOffsetMs: reply.clockOffsetMs });
    },

    async refresh() {
      if (get().isSigningOut) return;
      // The first page may be one that needs no words, and it waits for them itself if not.
      const prepare = get().status === 'known' ? welcome : claimChoice;
      const reply = await askSession().then((answer) => answer && prepare(answer));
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
        set({ ...(await welcome(stateOf(await create()))), hasSignedOut: false });
      } catch (error) {
        if (isUnanswered(error)) emailInDoubt = email;
        if (isUnanswered(error) || emailInDoubt !== email) throw error;
        await get()
          .send('POST /api/auth/login', { body: { email, password } })
          .catch(() => Promise.reject(error));
      }
    },

    async send(route, ...input) {
      const reply = await welcome(stateOf(await api(route, ...input)));
      set({ ...reply, hasSignedOut: reply.user === null });
    },
  }));

  store.subscribe(({ user }, { user: before }) => {
    if (!user || (user.uid === before?.uid && user.language === before.language)) return;
    browsersChoice.write(user.language);
    store.setState({ visitorsLanguage: user.language });
  });
  return store;
}
