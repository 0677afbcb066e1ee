import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Image } from '#shared/content/content.ts';
import type { MediaFacts } from '#shared/media/media.ts';
import styles from './slide.module.css';
import { Photo } from '#client/drawing/photo.tsx';
import type { SlideReports } from '#client/drawing/reports.ts';
import { TitleCard } from '#client/drawing/title-card.tsx';

interface ImageSlideProps extends SlideReports {
  content: Image;
  url?: string;
  facts?: MediaFacts;
}

/** The picture, which covers its title once it has loaded. */
export function ImageSlide({ content, url, facts, ...reports }: ImageSlideProps): ReactElement {
  return (
    <>
      <TitleCard title={content.title} />
      <div
        className={clsx(
          styles.slide,
          content.fit === 'fill' && styles.fill,
          facts?.needsLightBackdrop && styles.light,
        )}
      >
        <Photo url={url} label={content.title} {...reports} />
      </div>
    </>
  );
}
