import type { ReactElement } from 'react';
import { useUser } from '#client/data/session/session.ts';
import { Message } from '#client/ui/status/message.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import styles from './content-page.module.css';
import { CreateButtons } from './create-buttons.tsx';
import { DisplayPanel } from './display-panel.tsx';
import { FeedNotices } from './feed-notices.tsx';
import { FeedBar } from './feeds/feed-bar.tsx';
import { FeedTools } from './feeds/feed-tools.tsx';
import { FeedPanel } from './list/feed-panel.tsx';
import { useWorkspace } from './workspace.ts';

export function ContentPage(): ReactElement {
  const user = useUser();
  const { store, feeds, feed, create } = useWorkspace();
  const isFull = feed !== undefined && feed.items.length >= feed.maxItems;

  return (
    <>
      <PageHeading eyebrow={user.businessName} title="Content">
        {feed && <CreateButtons isFull={isFull} onCreate={create} />}
      </PageHeading>
      <FeedBar />
      <FeedNotices />
      {isFull && <Message tone="warning">{refusalMessage('feed-full')}</Message>}
      {feed && (
        <div key={feed.id} className={styles.columns}>
          <FeedPanel store={store} feed={feed} />
          <div className={styles.side}>
            <DisplayPanel feed={feed} />
            {feeds.length === 1 && <FeedTools feed={feed} />}
          </div>
        </div>
      )}
    </>
  );
}
