import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { LiveFleet } from '#client/data/fleet/fleet.ts';
import { Message } from '#client/ui/status/message.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';

/** Says why the screens' state is missing or old. Nothing while it is live. */
export function FleetNotice({ connection, survey }: LiveFleet): ReactElement | null {
  if (connection === 'signed-out') {
    return (
      <Message tone="warning">
        You have been signed out.{' '}
        <Link to="." reloadDocument>
          Sign in again
        </Link>{' '}
        to see your screens.
      </Message>
    );
  }
  if (connection !== 'offline') return survey ? null : <Spinner label="Loading your screens…" />;
  return survey ? (
    <Message tone="warning">
      No connection to the server, so this may be out of date. Trying again…
    </Message>
  ) : (
    <Message tone="error">We couldn’t load your screens. Trying again…</Message>
  );
}
