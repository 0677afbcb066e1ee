import { useEffect, useState, type ReactElement } from 'react';
import { request } from '#client/data/http.ts';
import { mediaOf } from '#shared/content/content.ts';
import type { FeedItem } from '#shared/feed/feed.ts';
import type { StorageUse } from '#shared/media/media.ts';
import { MEGABYTE } from '#shared/media/rules.ts';
import styles from './feed-panel.module.css';

function sizeInWords(bytes: number): string {
  const megabytes = bytes / MEGABYTE;
  const [amount, unit] = megabytes < 1024 ? [megabytes, 'MB'] : [megabytes / 1024, 'GB'];
  return `${Math.ceil(amount * 10) / 10} ${unit}`;
}

export function StorageMeter({ items }: { items: readonly FeedItem[] }): ReactElement | null {
  const [use, setUse] = useState<StorageUse>();
  const files = items
    .flatMap(({ content, media }) => mediaOf(content).map(({ url }) => `${url} ${media?.status}`))
    .toSorted()
    .join();

  useEffect(() => {
    let isCurrent = true;
    request<StorageUse>('GET', '/api/storage').then(
      (reply) => isCurrent && setUse(reply),
      // The last figure stays. The page already says when the server is away.
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [files]);

  if (!use) return null;
  const { usedBytes, quotaBytes } = use;
  return (
    <label className={styles.storage}>
      Storage: {sizeInWords(usedBytes)} of {sizeInWords(quotaBytes)} used
      <progress value={usedBytes} max={quotaBytes} />
    </label>
  );
}
