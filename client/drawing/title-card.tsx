import type { ReactElement } from 'react';
import { useBrandStyle } from './brand-style.ts';
import { Canvas } from './canvas.tsx';
import { fitText, useFit } from './fit-text.ts';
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
          <Title title={title} />
          <Photo url={pictureUrl} />
        </div>
      )}
    </Canvas>
  );
}

function Title({ title }: { title: string }): ReactElement {
  return (
    <div ref={useFit(title, fitText)} className={styles.box}>
      <div>
        <div dir="auto">{title}</div>
        <div />
      </div>
    </div>
  );
}
