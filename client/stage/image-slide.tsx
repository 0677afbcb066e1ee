import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Image } from '#shared/feed/content.ts';
import styles from './image-slide.module.css';
import { Photo } from './photo.tsx';

interface ImageSlideProps {
  content: Image;
  onFrame?: () => void;
}

export function ImageSlide({ content, onFrame }: ImageSlideProps): ReactElement {
  return (
    <div className={clsx(styles.slide, content.fit === 'fill' && styles.fill)}>
      <Photo url={content.imageFile} label={content.title} onSettled={onFrame} />
    </div>
  );
}
