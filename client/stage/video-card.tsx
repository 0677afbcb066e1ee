import type { ReactElement } from 'react';
import type { Video } from '#shared/feed/content.ts';
import { Canvas } from './canvas.tsx';
import { Photo } from './photo.tsx';
import styles from './video-slide.module.css';

/** Stands in for a video that has no picture to show: its thumbnail, or else its title. */
export function VideoCard({ content }: { content: Video }): ReactElement {
  return (
    <Canvas>
      {() => (
        <div className={styles.card}>
          <div dir="auto">{content.title}</div>
          {content.thumbnail && <Photo url={content.thumbnail} />}
        </div>
      )}
    </Canvas>
  );
}
