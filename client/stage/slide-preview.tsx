import { clsx } from 'clsx';
import { useRef, type ReactElement } from 'react';
import { slideFor } from '#client/content-types/slides.ts';
import { CONTENT_TYPES, mediaOf, showsMenu, type Content } from '#shared/content/content.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { ShopPrices } from './shop-prices.tsx';
import type { Orientation } from '#client/drawing/canvas.tsx';
import styles from './slide-preview.module.css';
import { useSize } from '#client/drawing/use-size.ts';

const LARGEST_THUMBNAIL_PX = 240;

interface SlidePreviewProps {
  content: Content;
  /** The item's `media`, whose smaller pictures spare the download of the file itself. */
  media?: MediaFacts;
  orientation?: Orientation;
  /** For a menu board: whose prices it shows, and how far into its pages it is. */
  shopId?: string;
  elapsedMs?: () => number;
}

/** A still of the real slide, as wide as its parent. The page around it says what it shows. */
export function SlidePreview(props: SlidePreviewProps): ReactElement {
  const { media, orientation = 'landscape' } = props;
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const isSmall = Math.max(width, height) <= LARGEST_THUMBNAIL_PX;
  // A tab that was left open over an upgrade may be sent a type that is newer than it is.
  const isKnown = CONTENT_TYPES.includes(props.content.type);
  const standIn = (isSmall ? media?.thumbnailUrl : undefined) ?? media?.posterUrl;

  return (
    <div ref={ref} className={clsx(styles.preview, styles[orientation])} aria-hidden="true">
      {width > 0 && isKnown && previewOf(props, standIn)}
    </div>
  );
}

function previewOf(props: SlidePreviewProps, standIn?: string): ReactElement {
  const { content, media, shopId, elapsedMs } = props;
  const { Slide, Preview } = slideFor(content.type);
  const [main, ...others] = mediaOf(content).map(({ url }) => url);
  const still = Preview ? (
    <Preview content={content} media={media} standIn={standIn} />
  ) : (
    <Slide
      content={content}
      media={media}
      urls={[standIn ?? main, ...others]}
      elapsedMs={elapsedMs}
    />
  );
  return showsMenu(content) ? <ShopPrices shopId={shopId}>{still}</ShopPrices> : still;
}
