import type { ReactElement } from 'react';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { OwnerPage } from '#client/common/navigation/owner-page.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { t } from '#client/ui/language/t.ts';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { Composer } from './composer.tsx';
import styles from './messages.module.css';
import { RunningMessages } from './running-messages.tsx';

export function MessagesPage(): ReactElement {
  const { connection, snapshot: messages } = useTopic('messages');
  const shops = useTopic('shops').snapshot;
  const counted = useTopic('message-screens').snapshot;
  const screens = connection === 'online' ? counted : undefined;

  return (
    <OwnerPage title={t('strip|Messages')}>
      <PageHeading
        eyebrow={shops?.length === 1 ? shops[0]?.name : undefined}
        title={t('strip|Messages')}
      />
      <ConnectionNotice
        subject="the messages"
        connection={connection}
        isLoaded={Boolean(messages && shops && counted)}
      />
      {messages && shops && counted && (
        <div className={styles.columns}>
          <Composer shops={shops} screens={screens} hasPublicFeed={counted.hasPublicFeed} />
          <RunningMessages
            messages={messages}
            shops={shops}
            hasPublicFeed={counted.hasPublicFeed}
          />
        </div>
      )}
    </OwnerPage>
  );
}
