import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Content, Video } from '#shared/feed/content.ts';
import { AnnouncementSlide } from './announcement-slide.tsx';
import type { Orientation } from './canvas.tsx';
import styles from './slide-preview.module.css';
import { VideoCard } from './video-card.tsx';
import videoStyles from './video-slide.module.css';

interface SlidePreviewProps {
  content: Content;
  orientation?: Orientation;
}

/** A still of the real slide, as wide as its parent. The page around it says what it shows. */
export function SlidePreview({
  content,
  orientation = 'landscape',
}: SlidePreviewProps): ReactElement {
  return (
    <div className={clsx(styles.preview, styles[orientation])} aria-hidden="true">
      {content.type === 'announcement' ? (
        <AnnouncementSlide content={content} />
      ) : (
        <VideoStill content={content} />
      )}
    </div>
  );
}

function VideoStill({ content }: { content: Video }): ReactElement {
  if (content.thumbnail || !content.videoFile) return <VideoCard content={content} />;
  // Safari draws no frame until it is asked for a time.
  const source = `${content.videoFile}#t=0.1`;
  return <video className={videoStyles.video} src={source} preload="metadata" muted playsInline />;
}
