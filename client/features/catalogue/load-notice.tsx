import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Connection } from '#client/data/live/topic-cache.ts';
import { Message } from '#client/ui/status/message.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';

interface LoadNoticeProps {
  connection?: Connection;
  isLoaded?: boolean;
  /** Why the shops could not be listed. */
  error?: string;
}

/** Says why the products are missing or old. Nothing while they are live. */
export function LoadNotice({ connection, isLoaded, error }: LoadNoticeProps): ReactElement | null {
  if (error || connection === 'signed-out') {
    return (
      <Message tone="error">
        {error ?? 'You have been signed out.'}{' '}
        <Link to={location.href} reloadDocument>
          {error ? 'Try again' : 'Sign in again'}
        </Link>
      </Message>
    );
  }
  if (connection === 'offline') {
    return (
      <Message tone="warning">
        No connection to the server, so this may be out of date. Trying again…
      </Message>
    );
  }
  return isLoaded ? null : <Spinner label="Loading your products…" />;
}
