import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { useStore } from 'zustand';
import { ConnectionNotice } from '#client/common/connection-notice.tsx';
import { findFeed } from '#client/data/live/known-feeds.ts';
import { NamedOptions, SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { useWorkspace } from '../workspace.ts';
import styles from './feed-bar.module.css';
import { FeedTools } from './feed-tools.tsx';

/** Chooses among several feeds, and says that the feed is loading, out of reach or gone. */
export function FeedBar(): ReactElement {
  const { store, feeds, feed, select, isStandIn, isFormOpen } = useWorkspace();
  const { pathname } = useLocation();
  const connection = useStore(store, (state) => state.connection);
  return (
    <>
      {feed && feeds.length > 1 && (
        <section className={styles.bar} aria-label={t('Your feeds')}>
          <div className={styles.switcher}>
            <SelectField
              label={t('Feed')}
              value={feed.id}
              onChange={({ target }) => select(findFeed(feeds, target.value))}
            >
              <NamedOptions of={feeds} />
            </SelectField>
          </div>
          <FeedTools feed={feed} />
        </section>
      )}
      {/* An open form says these for itself. */}
      {!isFormOpen && (
        <ConnectionNotice subject="your feed" connection={connection} isLoaded={Boolean(feed)} />
      )}
      {!isFormOpen && isStandIn && (
        <Message tone="info">
          {t('That feed no longer exists, so this is your main feed.')}{' '}
          <Link to={{ pathname, search: '' }} replace>
            {t('Dismiss')}
          </Link>
        </Message>
      )}
    </>
  );
}
