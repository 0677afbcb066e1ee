import { clsx } from 'clsx';
import {
  lazy,
  Suspense,
  useContext,
  useEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { PreviewProps } from '#client/content-types/slide.ts';
import { loadSlide, useSlide } from '#client/content-types/slides.ts';
import { mediaOf, needsMenu, sourceIdOf, type Content } from '#shared/content/content.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import type { Orientation } from '#shared/layouts/layout.ts';
import { SourcesContext } from '#client/drawing/sources.ts';
import styles from './slide-preview.module.css';
import { useSize } from '#client/drawing/use-size.ts';

const LARGEST_THUMBNAIL_PX = 240;

// The home page has previews but no board, and should not download the code for requests.
const ShopPrices = lazy(() =>
  import('./shop-prices.tsx').then(
    (loaded) => ({ default: loaded.ShopPrices }),
    // With the server away there are no prices to fetch either, and an open form must stay.
    () => ({ default: ({ children }: { shopId?: string; children: ReactElement }) => children }),
  ),
);
const PreviewSources = lazy(() =>
  import('./preview-sources.tsx').then(
    (loaded) => ({ default: loaded.PreviewSources }),
    () => ({ default: ({ children }: { children: ReactNode }) => <>{children}</> }),
  ),
);

interface SlidePreviewProps extends Pick<PreviewProps, 'trial'> {
  content: Content;
  /** The item's `media`, whose smaller pictures spare the download of the file itself. */
  media?: MediaFacts;
  orientation?: Orientation;
  /** It takes its parent's height too, whatever shape that makes. */
  isFilling?: boolean;
  /** For a menu board: whose prices it shows, and how far into its pages it is. */
  shopId?: string;
  elapsedMs?: () => number;
}

/** A still of the real slide, as wide as its parent. The page around it says what it shows. */
export function SlidePreview(props: SlidePreviewProps): ReactElement {
  const { content, media, shopId, elapsedMs, orientation = 'landscape' } = props;
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const isSmall = Math.max(width, height) <= LARGEST_THUMBNAIL_PX;
  // A tab that was left open over an upgrade may be sent a type for which it has no slide.
  const { Slide, Preview } = useSlide(content.type) ?? {};
  useEffect(() => void loadSlide(content.type).catch(() => undefined), [content.type]);
  const standIn = (isSmall ? media?.thumbnailUrl : undefined) ?? media?.posterUrl;
  const [main, ...others] = Slide ? mediaOf(content, media).map(({ url }) => url) : [];

  const still = Preview ? (
    <Preview content={content} media={media} standIn={standIn} trial={props.trial} />
  ) : (
    Slide && <Slide {...{ content, media, elapsedMs }} urls={[standIn ?? main, ...others]} />
  );
  const priced = still && needsMenu(content) && <ShopPrices shopId={shopId}>{still}</ShopPrices>;
  const lacksSource = useContext(SourcesContext).copies === undefined && sourceIdOf(content);
  const sourced = lacksSource && <PreviewSources>{still}</PreviewSources>;

  return (
    <div
      ref={ref}
      className={clsx(styles.preview, styles[props.isFilling ? 'filling' : orientation])}
      aria-hidden="true"
    >
      <Suspense>{width > 0 && (priced || sourced || still)}</Suspense>
    </div>
  );
}
