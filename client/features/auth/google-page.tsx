import { useEffect, type ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { useSession } from '#client/data/session/session.ts';
import { Message } from '#client/ui/status/message.tsx';
import { readGoogleOutcome, type GoogleOutcome } from '#shared/identity/google.ts';
import { dashboardPath } from '#shared/protocol/pages.ts';
import { AuthLayout } from './auth-layout.tsx';
import { GoogleNewcomerStep } from './google-newcomer-step.tsx';
import { reportFromPopup, returnPathAfterGoogle } from './google-trip.ts';

/** Where a trip to Google ends, in the popup or in the tab itself. */
export function GooglePage(): ReactElement {
  const { user } = useSession();
  const [search] = useSearchParams();
  const outcome = readGoogleOutcome(search.get('outcome'));

  if (search.has('popup')) return <ClosingPopup outcome={outcome} />;
  if (user)
    return <Navigate to={returnPathAfterGoogle() ?? dashboardPath(user.businessKey)} replace />;
  if (outcome === 'newcomer') return <GoogleNewcomerStep />;
  return <Navigate to={`/login?google=${outcome}`} replace />;
}

function ClosingPopup({ outcome }: { outcome: GoogleOutcome }): ReactElement {
  useEffect(() => {
    reportFromPopup(outcome);
    window.close();
  }, [outcome]);

  return (
    <AuthLayout title="Back from Google">
      <Message tone="info">You can close this window and carry on in the other one.</Message>
    </AuthLayout>
  );
}
