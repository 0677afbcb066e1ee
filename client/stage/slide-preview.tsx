import { clsx } from 'clsx';
import { useEffect, useRef, type ReactElement } from 'react';
import type { SlideType } from '#client/content-types/slide.ts';
import { loadSlide, useSlide } from '#client/content-types/slides.ts';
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
  // A tab that was left open over an upgrade may be sent a type for which it has no slide.
  const slide = useSlide(props.content.type);
  // All of them, so that any form has its preview if the server goes away later.
  useEffect(() => void Promise.allSettled(CONTENT_TYPES.map(loadSlide)), []);
  const standIn = (isSmall ? media?.thumbnailUrl : undefined) ?? media?.posterUrl;

  return (
    <div ref={ref} className={clsx(styles.preview, styles[orientation])} aria-hidden="true">
      {width > 0 && slide && previewOf(slide, props, standIn)}
    </div>
  );
}

function previewOf(
  { Slide, Preview }: SlideType,
  props: SlidePreviewProps,
  standIn?: string,
): ReactElement {
  const { content, media, shopId, elapsedMs } = props;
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
