import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { SlideProps } from '../slide.ts';
import styles from './slide.module.css';
import { Photo } from '#client/drawing/photo.tsx';
import { TitleCard } from '#client/drawing/title-card.tsx';

/** The picture, which covers its title once it has loaded. */
export function Slide(props: SlideProps<'image'>): ReactElement {
  const { content, media, urls, onFrame, onFailed } = props;
  return (
    <>
      <TitleCard title={content.title} />
      <div
        className={clsx(
          styles.slide,
          content.fit === 'fill' && styles.fill,
          media?.needsLightBackdrop && styles.light,
        )}
      >
        <Photo url={urls[0]} label={content.title} onFrame={onFrame} onFailed={onFailed} />
      </div>
    </>
  );
}
