import type { ReactElement, ReactNode } from 'react';
import styles from './brand-ground.module.css';
import { useBrandStyle } from './brand-style.ts';

/** Covers its nearest positioned ancestor in the brand's plain colour, as between zones. */
export function BrandGround({ children }: { children?: ReactNode }): ReactElement {
  return (
    <div className={styles.ground} style={useBrandStyle('bold')}>
      {children}
    </div>
  );
}
