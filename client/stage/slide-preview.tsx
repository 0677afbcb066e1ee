import { clsx } from 'clsx';
import { useRef, type ReactElement } from 'react';
import type { Content } from '#shared/content/content.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import { AnnouncementSlide } from '#client/content-types/announcement/slide.tsx';
import { BoardPreview } from './board-preview.tsx';
import type { Orientation } from '#client/drawing/canvas.tsx';
import { ImageSlide } from '#client/content-types/image/slide.tsx';
import styles from './slide-preview.module.css';
import { TitleCard } from '#client/drawing/title-card.tsx';
import { useSize } from '#client/drawing/use-size.ts';
import videoStyles from '#client/content-types/video/slide.module.css';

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
  const standIn = (isSmall ? media?.thumbnailUrl : undefined) ?? media?.posterUrl;

  return (
    <div ref={ref} className={clsx(styles.preview, styles[orientation])} aria-hidden="true">
      {width > 0 && previewOf(props, standIn)}
    </div>
  );
}

function previewOf(props: SlidePreviewProps, standIn?: string): ReactElement {
  const { content, media, shopId, elapsedMs } = props;
  switch (content.type) {
    case 'menu':
      return <BoardPreview {...{ content, shopId, elapsedMs }} />;
    case 'announcement':
      return <AnnouncementSlide content={content} url={standIn ?? content.backgroundImage} />;
    case 'image':
      return <ImageSlide content={content} facts={media} url={standIn ?? content.imageFile} />;
    case 'video': {
      const still = content.thumbnail || standIn;
      const hasFile = content.videoFile && (!media || media.status === 'ready');
      if (still || !hasFile) return <TitleCard title={content.title} pictureUrl={still ?? ''} />;
      // Safari draws no frame until it is asked for a time.
      const source = `${content.videoFile}#t=0.1`;
      return (
        <video className={videoStyles.video} src={source} preload="metadata" muted playsInline />
      );
    }
  }
}
