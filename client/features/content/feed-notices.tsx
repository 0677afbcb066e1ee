import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { useStore } from 'zustand';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { useWorkspace } from './workspace.ts';

/** Says that the feed is loading, out of reach or gone. An open form says so for itself. */
export function FeedNotices(): ReactElement | null {
  const { store, feed, isStandIn, isFormOpen } = useWorkspace();
  const { pathname } = useLocation();
  const connection = useStore(store, (state) => state.connection);
  if (isFormOpen) return null;
  return (
    <>
      <ConnectionNotice subject="your feed" connection={connection} isLoaded={Boolean(feed)} />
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
