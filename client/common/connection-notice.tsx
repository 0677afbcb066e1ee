import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import type { Connection } from '#client/data/live/topic-cache.ts';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { useHasUnsentChanges } from '#client/ui/guards/leave-guard.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import styles from './connection-notice.module.css';
import { t } from '#client/ui/language/t.ts';

const OUT_OF_DATE = 'No connection to the server, so this may be out of date. Trying again…';

/** What a lost connection means for each. Only the feed's forms can be saved without one. */
const WHEN_OFFLINE = {
  'your feed':
    'No connection to the server. Keep this tab open, and what you save will be sent when it is back.',
  'your screens': OUT_OF_DATE,
  'your products': OUT_OF_DATE,
  'the orders': 'No connection, so new orders cannot be shown. Trying again…',
};

interface ConnectionNoticeProps {
  subject: keyof typeof WHEN_OFFLINE;
  connection: Connection;
  isLoaded: boolean;
}

/** Says why what a page shows is missing or old. Nothing while it is live. */
export function ConnectionNotice(props: ConnectionNoticeProps): ReactElement | null {
  const { subject, connection, isLoaded } = props;
  const { search } = useLocation();
  const hasUnsentChanges = useHasUnsentChanges();

  // A reload would lose unsent changes, and the feed's open form.
  if (connection === 'signed-out' && (hasUnsentChanges || subject === 'your feed')) {
    return (
      <Message tone="error">
        {t(refusalMessage('unauthenticated'))}. Keep this tab open and{' '}
        <a href="/login" target="_blank">
          sign in again in a new tab
        </a>
        , and nothing here will be lost.
      </Message>
    );
  }
  if (connection === 'signed-out') {
    return (
      <Message tone="error">
        You have been signed out.{' '}
        <Link to={{ search }} reloadDocument>
          Sign in again
        </Link>{' '}
        to see {subject}.
      </Message>
    );
  }
  if (connection !== 'offline') return isLoaded ? null : <Spinner label={`Loading ${subject}…`} />;

  // Orders are missed unless staff see this, however far down the queue they have scrolled.
  if (subject === 'the orders') {
    return (
      <div className={styles.pinned}>
        <Message tone="error">{WHEN_OFFLINE[subject]}</Message>
      </div>
    );
  }
  return isLoaded ? (
    <Message tone="warning">{WHEN_OFFLINE[subject]}</Message>
  ) : (
    <Message tone="error">We couldn’t load {subject}. Trying again…</Message>
  );
}

/** Stands in for what a page shows until the shops are listed, or says why they could not be. */
export function ShopsNotice({ subject, error }: { subject: string; error?: string }): ReactElement {
  const { search } = useLocation();
  if (!error) return <Spinner label={`Loading ${subject}…`} />;
  return (
    <Message tone="error">
      {error}{' '}
      <Link to={{ search }} reloadDocument>
        Try again
      </Link>
    </Message>
  );
}
