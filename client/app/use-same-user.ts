import { useEffect } from 'react';
import { useSession } from '#client/lib/session.ts';

const CHANNEL = 'signed-in';

/**
 * Tabs share one cookie, so signing in as someone else in one tab changes whom the others act for.
 * They find out at once, before anything can be saved to the wrong business.
 */
export function useSameUser(): void {
  const { user, followOtherTab } = useSession();
  const uid = user?.uid;

  useEffect(() => {
    if (!uid) return undefined;
    const check = (): void => void followOtherTab();
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage(uid);
    channel.addEventListener('message', ({ data }) => data !== uid && check());
    // A phone freezes the tabs that are out of sight, and they miss the message.
    addEventListener('focus', check);
    return () => {
      channel.close();
      removeEventListener('focus', check);
    };
  }, [uid, followOtherTab]);
}
