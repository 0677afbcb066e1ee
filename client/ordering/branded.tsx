import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import styles from './branded.module.css';

interface BrandedProps {
  className?: string;
  children: ReactNode;
}

/** Gives the design tokens the shop’s colours and typeface, so that shared components wear them too. */
export function Branded({ className, children }: BrandedProps): ReactElement {
  return (
    <div className={clsx(styles.branded, className)} style={useBrandStyle('light')}>
      {children}
    </div>
  );
}
