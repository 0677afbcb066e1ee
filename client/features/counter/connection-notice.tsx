import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import type { Connection } from '#client/data/live/topic-cache.ts';
import { Message } from '#client/ui/status/message.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import styles from './counter.module.css';

export function ConnectionNotice({ connection }: { connection: Connection }): ReactElement | null {
  const { search } = useLocation();
  if (connection === 'online') return null;
  if (connection === 'connecting') return <Spinner label="Loading the orders…" />;
  return connection === 'offline' ? (
    <div className={styles.offline}>
      <Message tone="error">No connection, so new orders cannot be shown. Trying again…</Message>
    </div>
  ) : (
    <Message tone="error">
      You have been signed out.{' '}
      <Link to={{ search }} reloadDocument>
        Sign in again
      </Link>{' '}
      to see the orders.
    </Message>
  );
}
