import type { ReactElement, ReactNode } from 'react';
import styles from './bottom-bar.module.css';

/** Stays under the thumb while the page scrolls. It comes last in its view. */
export function BottomBar({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.bar}>{children}</div>;
}
