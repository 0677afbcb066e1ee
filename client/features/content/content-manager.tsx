import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useSession, useUser } from '#client/lib/session.ts';
import { Message } from '#client/ui/message.tsx';
import { PageHeading } from '#client/ui/page.tsx';
import { Spinner } from '#client/ui/spinner.tsx';
import { refusalMessage } from '#shared/protocol/refusal.ts';
import { ConnectionNotice } from './connection-notice.tsx';
import styles from './content-manager.module.css';
import { CreateButtons } from './create-buttons.tsx';
import { DisplayPanel } from './display-panel.tsx';
import { ContentDialog } from './form/content-dialog.tsx';
import { draftOf, isChanged, newDraft, type Draft } from './form/draft.ts';
import { LeaveGuard } from './leave-guard.tsx';
import { FeedPanel } from './list/feed-panel.tsx';
import { useFeedStore } from './use-feed-store.ts';

export function ContentManager(): ReactElement {
  const user = useUser();
  const { refresh } = useSession();
  const store = useFeedStore();
  const { feed, connection, pending } = useStore(store);
  const [draft, setDraft] = useState<Draft>();

  const holdsWork = pending.length > 0 || (draft !== undefined && isChanged(draft));
  const isFull = feed !== undefined && feed.items.length >= feed.maxItems;

  // Learning that the session has ended leads to the sign-in page, so that waits for unsaved work.
  const mayLeave = connection === 'signed-out' && !holdsWork;
  const isOtherBusiness = feed !== undefined && feed.businessName !== user.businessName;
  useEffect(() => {
    if (mayLeave || isOtherBusiness) void refresh();
  }, [mayLeave, isOtherBusiness, refresh]);

  return (
    <>
      <PageHeading eyebrow={user.businessName} title="Content">
        {feed && <CreateButtons isFull={isFull} onCreate={(type) => setDraft(newDraft(type))} />}
      </PageHeading>
      {!draft && <ConnectionNotice connection={connection} hasFeed={feed !== undefined} />}
      {isFull && <Message tone="warning">{refusalMessage('feed-full')}</Message>}
      {!feed && connection === 'connecting' && <Spinner label="Loading your feed…" />}
      {feed && (
        <div className={styles.columns}>
          <FeedPanel store={store} feed={feed} onEdit={(item) => setDraft(draftOf(item))} />
          <DisplayPanel feed={feed} businessKey={user.businessKey} />
        </div>
      )}
      {feed && draft && (
        <ContentDialog store={store} feed={feed} draft={draft} setDraft={setDraft} />
      )}
      <LeaveGuard active={holdsWork} />
    </>
  );
}
