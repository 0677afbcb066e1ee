import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import type { Connection } from '#client/data/live/topic-cache.ts';
import { useSession } from '#client/data/session/session.ts';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { useHasUnsentChanges } from '#client/ui/guards/leave-guard.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { msg } from '#shared/core/message.ts';
import { refusalMessage } from '#shared/core/refusal.ts';
import styles from './connection-notice.module.css';

const OUT_OF_DATE = msg('No connection to the server, so this may be out of date. Trying again…');
const NO_NEW_ORDERS = msg('No connection, so new orders cannot be shown. Trying again…');

/** Only the feed's forms can be saved without a connection. */
const SUBJECTS = {
  'your feed': {
    loading: msg('Loading your feed…'),
    failed: msg('We couldn’t load your feed. Trying again…'),
    offline: msg(
      'No connection to the server. Keep this tab open, and what you save will be sent when it is back.',
    ),
  },
  'your screens': {
    loading: msg('Loading your screens…'),
    failed: msg('We couldn’t load your screens. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'your shops': {
    loading: msg('Loading your shops…'),
    failed: msg('We couldn’t load your shops. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'your products': {
    loading: msg('Loading your products…'),
    failed: msg('We couldn’t load your products. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'your library': {
    loading: msg('Loading your library…'),
    failed: msg('We couldn’t load your library. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'your layouts': {
    loading: msg('Loading your layouts…'),
    failed: msg('We couldn’t load your layouts. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'your brand': {
    loading: msg('Loading your brand…'),
    failed: msg('We couldn’t load your brand. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'the messages': {
    loading: msg('Loading the messages…'),
    failed: msg('We couldn’t load the messages. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'the calls': {
    loading: msg('Loading the calls…'),
    failed: msg('We couldn’t load the calls. Trying again…'),
    offline: OUT_OF_DATE,
  },
  'the orders': {
    loading: msg('Loading the orders…'),
    failed: NO_NEW_ORDERS,
    offline: NO_NEW_ORDERS,
  },
};

type Subject = keyof typeof SUBJECTS;

interface ConnectionNoticeProps {
  subject: Subject;
  connection: Connection;
  isLoaded: boolean;
}

/** Says why what a page shows is missing or old. Nothing while it is live. */
export function ConnectionNotice(props: ConnectionNoticeProps): ReactElement | null {
  const { subject, isLoaded } = props;
  const connection = useSession().isSigningOut ? 'online' : props.connection;
  const { loading, failed, offline } = SUBJECTS[subject];

  if (connection === 'signed-out') return <SignedOutNotice subject={subject} />;
  if (connection !== 'offline') return isLoaded ? null : <Spinner label={t(loading)} />;

  // Orders are missed unless staff see this, however far down the queue they have scrolled.
  if (subject === 'the orders') {
    return (
      <div className={styles.pinned}>
        <Message tone="error">{t(offline)}</Message>
      </div>
    );
  }
  return <Message tone={isLoaded ? 'warning' : 'error'}>{t(isLoaded ? offline : failed)}</Message>;
}

function SignedOutNotice({ subject }: { subject: Subject }): ReactElement {
  const { search } = useLocation();
  // A reload would lose unsent changes, and the feed's open form.
  if (useHasUnsentChanges() || subject === 'your feed' || subject === 'your brand') {
    return (
      <Message tone="error">
        {rich(
          '{reason}. Keep this tab open and <a>sign in again in a new tab</a>, and nothing here will be lost.',
          {
            reason: refusalMessage('unauthenticated'),
            a: (text) => (
              <a href="/login" target="_blank">
                {text}
              </a>
            ),
          },
        )}
      </Message>
    );
  }
  const a = (text: ReactNode): ReactElement => (
    <Link to={{ search }} reloadDocument>
      {text}
    </Link>
  );
  const sentences = {
    'your screens': rich('You have been signed out. <a>Sign in again</a> to see your screens.', {
      a,
    }),
    'your shops': rich('You have been signed out. <a>Sign in again</a> to see your shops.', { a }),
    'your products': rich('You have been signed out. <a>Sign in again</a> to see your products.', {
      a,
    }),
    'your layouts': rich('You have been signed out. <a>Sign in again</a> to see your layouts.', {
      a,
    }),
    'your library': rich('You have been signed out. <a>Sign in again</a> to see your library.', {
      a,
    }),
    'the messages': rich('You have been signed out. <a>Sign in again</a> to write a message.', {
      a,
    }),
    'the calls': rich('You have been signed out. <a>Sign in again</a> to call numbers.', { a }),
    'the orders': rich('You have been signed out. <a>Sign in again</a> to see the orders.', { a }),
  };
  return <Message tone="error">{sentences[subject]}</Message>;
}

/** Stands in for what a page shows until the shops are listed, or says why they could not be. */
export function ShopsNotice(props: { subject: Subject; error?: string }): ReactElement {
  const { search } = useLocation();
  if (!props.error) return <Spinner label={t(SUBJECTS[props.subject].loading)} />;
  return (
    <Message tone="error">
      {props.error}{' '}
      <Link to={{ search }} reloadDocument>
        {t('Try again')}
      </Link>
    </Message>
  );
}
