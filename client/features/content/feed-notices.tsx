import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { useStore } from 'zustand';
import { Message } from '#client/ui/status/message.tsx';
import { Spinner } from '#client/ui/buttons/spinner.tsx';
import { ConnectionNotice } from './connection-notice.tsx';
import { useWorkspace } from './workspace.ts';

/** Says that the feed is loading, out of reach or gone. An open form says so for itself. */
export function FeedNotices(): ReactElement | null {
  const { store, feed, isStandIn, isFormOpen } = useWorkspace();
  const { pathname } = useLocation();
  const connection = useStore(store, (state) => state.connection);
  if (!feed && connection === 'connecting') return <Spinner label="Loading your feed…" />;
  if (isFormOpen) return null;
  return (
    <>
      <ConnectionNotice connection={connection} hasFeed={feed !== undefined} />
      {isStandIn && (
        <Message tone="info">
          That feed no longer exists, so this is your main feed.{' '}
          <Link to={{ pathname, search: '' }} replace>
            Dismiss
          </Link>
        </Message>
      )}
    </>
  );
}
