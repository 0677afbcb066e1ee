import { useState, type ReactElement } from 'react';
import { useApi } from '#client/data/use-api.ts';
import { SlidePreview } from '#client/stage/slide-preview.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { msg } from '#shared/core/message.ts';
import type { EditableFeed } from '#shared/feed/feed.ts';
import { PageStepper, PreviewPanel } from '../form/preview-panel.tsx';
import { DarkScreen } from '../preview.tsx';
import { itemsFrom } from './items-from.ts';

const WORDS = {
  previous: msg('Previous item'),
  next: msg('Next item'),
  place: (item: number, count: number) => msg('Item {item} of {count}', { item, count }),
};

interface IncludedPreviewProps {
  home?: EditableFeed;
  /** Empty until one is chosen. */
  feedId: string;
  now: number;
}

/** Steps through what a feed would bring to this one. */
export function IncludedPreview({ home, feedId, now }: IncludedPreviewProps): ReactElement {
  const [wanted, setWanted] = useState(0);
  const isHeld = home?.included?.some(({ id }) => id === feedId);
  const { data, error } = useApi('GET /api/feeds/:feedId', {
    feedId,
    enabled: feedId !== '' && !isHeld,
  });
  const fetched = data?.id === feedId ? [data, ...(data.included ?? [])] : undefined;
  const included = isHeld ? home?.included : fetched;
  const items = home ? itemsFrom({ ...home, included }, feedId, now) : [];
  const place = Math.min(wanted, items.length - 1);
  const item = items[place];

  return (
    <PreviewPanel
      screen={(orientation) =>
        item ? (
          <SlidePreview content={item.content} media={item.media} orientation={orientation} />
        ) : (
          <DarkScreen orientation={orientation} />
        )
      }
    >
      {items.length > 1 && (
        <PageStepper words={WORDS} page={place} pages={items.length} onChange={setWanted} />
      )}
      {included && !item && (
        <Message tone="info">{t('That feed has nothing to play yet.')}</Message>
      )}
      {error && <Message tone="error">{error}</Message>}
    </PreviewPanel>
  );
}
