import type { ReactElement } from 'react';
import type { Orientation } from '#client/drawing/canvas.tsx';
import styles from './dark-screen.module.css';

export function DarkScreen({ orientation }: { orientation?: Orientation }): ReactElement {
  return (
    <p className={styles.dark} data-orientation={orientation}>
      Nothing is on air
    </p>
  );
}
