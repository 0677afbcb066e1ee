import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Outlet, ScrollRestoration, type Location } from 'react-router';
import { SESSION_ENDED } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { LeaveGuard, useHasUnsentChanges } from '#client/ui/guards/leave-guard.tsx';
import { followingLanguage, useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { SiteContext } from '#client/ui/layout/site.ts';
import { InLanguage } from './in-language.tsx';
import { ErrorPage, UnreachablePage } from './problem-pages.tsx';

const CHANNEL = 'signed-in';

/** Every page that is opened by its address has the same key, and would open where the last was left. */
const scrollKey = ({ key, pathname }: Location): string => (key === 'default' ? pathname : key);

/** Shows no page until it is known who is signed in. */
export function SessionGate(): ReactElement | null {
  const { status, site } = useSession();
  if (status === 'loading') return null;
  return (
    <SiteContext value={site}>
      <InLanguage>
        <Pages />
      </InLanguage>
      <ScrollRestoration getKey={scrollKey} />
    </SiteContext>
  );
}

function Pages(): ReactElement {
  useLanguageChanges();
  if (useSession().status === 'unreachable') return <UnreachablePage />;
  return (
    <LeaveGuard>
      <SessionWatch />
      <Outlet />
    </LeaveGuard>
  );
}

const WordedErrorPage = followingLanguage(ErrorPage);

/** Takes the place of the gate and all that is inside it. */
export function GateError(): ReactElement {
  return (
    <InLanguage>
      <WordedErrorPage />
    </InLanguage>
  );
}

/**
 * Tabs share one cookie, so signing in or out in one tab changes whom the others act for. They find
 * out at once, before they show or save anything more. So does a tab whose session has ended.
 * A choice of language travels the same way.
 */
function SessionWatch(): null {
  const { user, hasSignedOut, recheck } = useSession();
  const reader = user ? `${user.uid} ${user.language}` : undefined;
  // Going to the sign-in page would lose them, and their page says how to sign in beside it.
  const hasUnsentChanges = useHasUnsentChanges();
  const check = useEffectEvent(() => void recheck({ mayEnd: !hasUnsentChanges }));

  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    const listening = new AbortController();
    const { signal } = listening;
    if (reader || hasSignedOut) channel.postMessage(reader);
    if (reader) {
      channel.addEventListener('message', ({ data }) => data !== reader && check());
      // A phone freezes the tabs that are out of sight, and they miss the message.
      addEventListener('focus', () => check(), { signal });
      addEventListener(SESSION_ENDED, () => check(), { signal });
    }
    return () => {
      channel.close();
      listening.abort();
    };
  }, [reader, hasSignedOut]);

  return null;
}
