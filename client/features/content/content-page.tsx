import type { ReactElement } from 'react';
import { EDITORS } from '#client/content-types/editors.ts';
import { useSelling } from '#client/data/selling.ts';
import { useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { CONTENT_TYPES, DESCRIPTORS } from '#shared/content/content.ts';
import { refusalMessage } from '#shared/core/refusal.ts';
import styles from './columns.module.css';
import { DisplayPanel } from './display-panel.tsx';
import { FeedBar } from './feeds/feed-bar.tsx';
import { FeedTools } from './feeds/feed-tools.tsx';
import { FeedPanel } from './list/feed-panel.tsx';
import { useWorkspace } from './workspace.ts';

export function ContentPage(): ReactElement {
  const user = useUser();
  const { feeds, feed, create } = useWorkspace();
  const isFull = feed !== undefined && feed.items.length >= feed.maxItems;
  const isSelling = useSelling();
  const types = CONTENT_TYPES.filter((type) => isSelling || DESCRIPTORS[type].catalogue !== 'menu');

  return (
    <>
      <PageHeading eyebrow={user.businessName} title={t('Content')}>
        {isFull && <Button disabled>{t('Feed Full')}</Button>}
        {feed &&
          !isFull &&
          types.map((type, index) => (
            <Button
              key={type}
              variant={index === 0 ? 'primary' : undefined}
              icon={EDITORS[type].icon}
              onClick={() => create(type)}
            >
              {t(EDITORS[type].words.create)}
            </Button>
          ))}
      </PageHeading>
      <FeedBar />
      {isFull && <Message tone="warning">{t(refusalMessage('feed-full'))}</Message>}
      {feed && (
        <div key={feed.id} className={styles.columns}>
          <FeedPanel feed={feed} />
          <div className={styles.side}>
            <DisplayPanel feed={feed} />
            {feeds.length === 1 && <FeedTools feed={feed} />}
          </div>
        </div>
      )}
    </>
  );
}
