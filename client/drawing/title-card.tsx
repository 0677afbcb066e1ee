import type { ReactElement } from 'react';
import { useBrandStyle } from './brand-style.ts';
import { Canvas } from './canvas.tsx';
import { Photo } from './photo.tsx';
import styles from './title-card.module.css';

interface TitleCardProps {
  title: string;
  pictureUrl?: string;
}

/** Stands in for an item that has nothing else to show: a still of it, or else its title. */
export function TitleCard({ title, pictureUrl }: TitleCardProps): ReactElement {
  const style = useBrandStyle('bold');
  return (
    <Canvas>
      {() => (
        <div className={styles.card} style={style}>
          <div dir="auto">{title}</div>
          <Photo url={pictureUrl} />
        </div>
      )}
    </Canvas>
  );
}
