import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';
import { SESSION_ENDED } from '#client/data/http.ts';
import { useSession } from '#client/data/session/session.ts';
import { LeaveGuard, useHasUnsentChanges } from '#client/ui/guards/leave-guard.tsx';
import { SiteContext } from '#client/ui/layout/site.ts';
import { UnreachablePage } from './problem-pages.tsx';
import { InLanguage } from './in-language.tsx';

const CHANNEL = 'signed-in';

/** Shows no page until it is known who is signed in. */
export function SessionGate(): ReactElement | null {
  const { status, site } = useSession();
  if (status === 'loading') return null;
  return (
    <SiteContext value={site}>
      <InLanguage>
        {status === 'unreachable' ? (
          <UnreachablePage />
        ) : (
          <LeaveGuard>
            <SessionWatch />
            <Outlet />
          </LeaveGuard>
        )}
      </InLanguage>
      <ScrollRestoration />
    </SiteContext>
  );
}

/**
 * Tabs share one cookie, so signing in or out in one tab changes whom the others act for. They find
 * out at once, before they show or save anything more. So does a tab whose session has ended.
 */
function SessionWatch(): null {
  const { user, hasSignedOut, recheck } = useSession();
  const uid = user?.uid;
  // Going to the sign-in page would lose them, and their page says how to sign in beside it.
  const hasUnsentChanges = useHasUnsentChanges();
  const check = useEffectEvent(() => void recheck({ mayEnd: !hasUnsentChanges }));

  useEffect(() => {
    const channel = new BroadcastChannel(CHANNEL);
    const listening = new AbortController();
    const { signal } = listening;
    if (uid || hasSignedOut) channel.postMessage(uid);
    if (uid) {
      channel.addEventListener('message', ({ data }) => data !== uid && check());
      // A phone freezes the tabs that are out of sight, and they miss the message.
      addEventListener('focus', () => check(), { signal });
      addEventListener(SESSION_ENDED, () => check(), { signal });
    }
    return () => {
      channel.close();
      listening.abort();
    };
  }, [uid, hasSignedOut]);

  return null;
}
