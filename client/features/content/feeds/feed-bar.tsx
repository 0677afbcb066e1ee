import type { ReactElement } from 'react';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { findFeed } from '#client/data/live/known-feeds.ts';
import { useWorkspace } from '../workspace.ts';
import styles from './feed-bar.module.css';
import { FeedTools } from './feed-tools.tsx';

/** The switcher, for a business with more than one feed. */
export function FeedBar(): ReactElement | null {
  const { feeds, feed, select } = useWorkspace();
  if (!feed || feeds.length < 2) return null;
  return (
    <section className={styles.bar} aria-label="Your feeds">
      <div className={styles.switcher}>
        <SelectField
          label="Feed"
          value={feed.id}
          onChange={({ target }) => select(findFeed(feeds, target.value))}
        >
          {feeds.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      </div>
      <FeedTools feed={feed} />
    </section>
  );
}
