import type { ReactElement } from 'react';
import { useApi } from '#client/data/use-api.ts';
import { mediaOf } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import styles from './feed-panel.module.css';

function sizeInWords(bytes: number): string {
  const megabytes = bytes / MEGABYTE;
  const [amount, unit] = megabytes < 1024 ? [megabytes, 'MB'] : [megabytes / 1024, 'GB'];
  return `${Math.ceil(amount * 10) / 10} ${unit}`;
}

export function StorageMeter({ items }: { items: readonly FeedItem[] }): ReactElement | null {
  const files = items
    .flatMap(({ content, media }) => mediaOf(content).map(({ url }) => `${url} ${media?.status}`))
    .toSorted()
    .join();
  // After a failure the last figure stays. The page already says when the server is away.
  const use = useApi('GET /api/storage', { reloadOn: files }).data;

  if (!use) return null;
  const { usedBytes, quotaBytes } = use;
  return (
    <label className={styles.storage}>
      Storage: {sizeInWords(usedBytes)} of {sizeInWords(quotaBytes)} used
      <progress value={usedBytes} max={quotaBytes} />
    </label>
  );
}
