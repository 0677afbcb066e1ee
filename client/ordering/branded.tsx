import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useBrandStyle, type CustomProperties } from '#client/drawing/brand-style.ts';
import { useLook } from '#client/drawing/look.ts';
import { NEUTRAL_PALETTE } from '#shared/brand/look.ts';
import styles from './branded.module.css';

interface BrandedProps {
  className?: string;
  children: ReactNode;
}

/** Gives the design tokens the shop’s colours and typeface, so that shared components wear them too. */
export function Branded({ className, children }: BrandedProps): ReactElement {
  const { bold } = useLook().brand?.palette ?? NEUTRAL_PALETTE;
  // The brand’s own colour, which the buttons lack when it is very pale.
  const style: CustomProperties = {
    ...useBrandStyle('light'),
    '--fascia': bold.background,
    '--on-fascia': bold.text,
  };
  return (
    <div className={clsx(styles.branded, className)} style={style}>
      {children}
    </div>
  );
}
