import type { ReactElement } from 'react';
import { MessageLink } from '#client/common/navigation/message-link.tsx';
import { mayOpen } from '#client/common/navigation/sections.ts';
import { useUser } from '#client/data/session/session.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { refusalMessage } from '#shared/core/refusal.ts';
import { isLimited } from '#shared/identity/permissions.ts';
import { LAYOUTS_PATH } from '#shared/protocol/pages.ts';
import { AddContent } from './add/add-content.tsx';
import styles from './columns.module.css';
import { DisplayPanel } from './display-panel.tsx';
import { FeedBar } from './feeds/feed-bar.tsx';
import { FeedTools } from './feeds/feed-tools.tsx';
import { InLayouts } from './in-layouts.tsx';
import { IncludedIn } from './included/included-in.tsx';
import { FeedPanel } from './list/feed-panel.tsx';
import { useWorkspace } from './workspace.ts';

export function ContentPage(): ReactElement {
  const user = useUser();
  const { feeds, feed, selected } = useWorkspace();
  // With no picker, nothing else would tell them which feed they have been given.
  const isOnlyOne = isLimited(user) && feeds.length === 1;
  const isFull = feed !== undefined && feed.items.length >= feed.maxItems;

  return (
    <>
      <PageHeading eyebrow={isOnlyOne ? selected?.name : user.businessName} title={t('Content')}>
        {feed && <AddContent isFull={isFull} />}
        {feed && <MessageLink />}
      </PageHeading>
      <FeedBar />
      {isFull && <Message tone="warning">{t(refusalMessage('feed-full'))}</Message>}
      {feed && (
        <div key={feed.id} className={styles.columns}>
          <FeedPanel feed={feed} />
          <div className={styles.side}>
            {selected && <IncludedIn feed={selected} />}
            {mayOpen(user, LAYOUTS_PATH) && <InLayouts feedId={feed.id} />}
            <DisplayPanel feed={feed} />
            {feeds.length === 1 && <FeedTools feed={feed} />}
          </div>
        </div>
      )}
    </>
  );
}
