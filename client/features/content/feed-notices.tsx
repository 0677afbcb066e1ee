import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Spinner } from '#client/ui/spinner.tsx';
import { ConnectionNotice } from './connection-notice.tsx';
import { useWorkspace } from './workspace.ts';

/** Says that the feed is loading or out of reach. An open form says so for itself. */
export function FeedNotices(): ReactElement | null {
  const { store, feed, isFormOpen } = useWorkspace();
  const connection = useStore(store, (state) => state.connection);
  if (!feed && connection === 'connecting') return <Spinner label="Loading your feed…" />;
  return isFormOpen ? null : (
    <ConnectionNotice connection={connection} hasFeed={feed !== undefined} />
  );
}
