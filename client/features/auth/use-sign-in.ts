import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { requestResetLink, RESET_MESSAGES } from '#client/data/session/password-reset.ts';
import { useReturnPath, useSession } from '#client/data/session/session.ts';
import { useAction } from '#client/data/use-action.ts';
import { useSite } from '#client/ui/layout/site.ts';
import { Refusal, refusalMessage } from '#shared/core/refusal.ts';
import { googleReturnPath, type GoogleOutcome } from '#shared/identity/google.ts';
import { listenToPopup, visitGoogle } from './google-trip.ts';

export type Activity = 'signing-in' | 'resetting' | 'google-connecting';

interface Report {
  tone: 'error' | 'success';
  text: string;
}

interface SignInActions {
  /** Absent while idle. */
  activity?: Activity;
  report?: Report;
  signIn: (email: string, password: string) => void;
  reset: (email: string) => void;
  connectGoogle: () => void;
}

const GOOGLE_NOT_SET_UP =
  'Google sign-in is not set up for this service. Please use your email and password.';

function reportOf(outcome: string | null): Report | undefined {
  if (outcome === 'failed') return { tone: 'error', text: refusalMessage('google-failed') };
  if (outcome === 'disabled') return { tone: 'error', text: refusalMessage('user-disabled') };
  return undefined;
}

/** The three things that the sign-in page can do, of which one runs at a time. */
export function useSignIn(): SignInActions {
  const site = useSite();
  const { send, refresh } = useSession();
  const returnPath = useReturnPath();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const { busy, error, run } = useAction();
  const [activity, setActivity] = useState<Activity>();
  const [report, setReport] = useState(reportOf(search.get('google')));

  const onGoogleOutcome = useEffectEvent((outcome: GoogleOutcome) => {
    setReport(reportOf(outcome));
    if (outcome === 'signed-in') void refresh();
    if (outcome === 'newcomer') void navigate(googleReturnPath(outcome));
  });
  useEffect(() => listenToPopup((outcome) => onGoogleOutcome(outcome)), []);

  function perform(next: Activity, fallback: string, task: () => Promise<void>): void {
    run(() => {
      setActivity(next);
      setReport(undefined);
      return task();
    }, fallback);
  }

  return {
    activity: busy ? activity : undefined,
    report: error ? { tone: 'error', text: error } : report,
    signIn: (email, password) =>
      perform('signing-in', refusalMessage('internal'), () =>
        send('POST /api/auth/login', { body: { email, password } }),
      ),
    reset: (email) =>
      perform('resetting', RESET_MESSAGES.failed, async () => {
        if (!email) throw new Refusal('invalid-input', RESET_MESSAGES.emailMissing);
        setReport({ tone: 'success', text: await requestResetLink(email, site) });
      }),
    connectGoogle: () =>
      perform('google-connecting', refusalMessage('google-failed'), async () => {
        if (!site.hasGoogleSignIn) throw new Refusal('google-failed', GOOGLE_NOT_SET_UP);
        await visitGoogle(returnPath);
      }),
  };
}
