import type { ReactElement, ReactNode } from 'react';
import styles from './screen-frame.module.css';

/** A television's bezel around a preview. */
export function ScreenFrame({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.frame}>
      <div className={styles.glass}>{children}</div>
    </div>
  );
}
