import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { ThemeId } from '#shared/content/themes.ts';
import { BrandLogo } from './brand-logo.tsx';
import type { CustomProperties } from './brand-style.ts';
import { useLook } from './look.ts';
import type { CanvasSize } from './shape.ts';
import { useThemeStyle } from './theme-style.ts';
import styles from './themed-ground.module.css';

const SHORT_SIDE_PX = 1080;
/** On a full-HD screen. The smallest print on a ground is 0.36 of this. */
export const SMALLEST_EM_PX = 56;
const SMALL_ORNAMENT = 0.62;

/** A square has no long side to give up to the ornament. */
const scaleOf = ({ shape }: CanvasSize): number => (shape === 'square' ? 0.74 : 1);

/** A hundred pixels on a whole screen, and less as the shorter side shrinks. */
export const ornamentPx = ({ width, height }: CanvasSize): number =>
  (100 * Math.min(width, height, SHORT_SIDE_PX)) / SHORT_SIDE_PX;

/** The font size that a ground's children start from. */
export function groundTextPx(canvas: CanvasSize): number {
  const usual = ornamentPx(canvas) * scaleOf(canvas);
  // A long band sets its parts side by side, so each has its whole height.
  const px = Math.min(Math.max(usual, canvas.width / 32), usual * 1.7);
  return Math.max(px, SMALLEST_EM_PX / canvas.zoom);
}

interface ThemedGroundProps {
  theme: ThemeId;
  /** Of the `Canvas` that it fills. */
  canvas: CanvasSize;
  children: ReactNode;
}

/**
 * A theme's background and ornament, for a slide with no photo. The children get a positioned box
 * that is clear of the ornament, and the custom properties named at the top of the style sheet.
 */
export function ThemedGround({ theme, canvas, children }: ThemedGroundProps): ReactElement {
  const { businessName } = useLook();
  // The ornament is measured in ems, so that it leaves room for words in a narrow strip.
  const style: CustomProperties = {
    ...useThemeStyle(theme),
    fontSize: ornamentPx(canvas) * (canvas.isSmall ? SMALL_ORNAMENT : scaleOf(canvas)),
    '--ground-text': `${groundTextPx(canvas)}px`,
  };
  return (
    <div
      className={clsx(styles.ground, styles[theme], canvas.isSmall && styles.small)}
      style={style}
    >
      <div className={styles.ornament}>
        {theme === 'brand' && (
          <BrandLogo surface="bold" fallback={<bdi className={styles.name}>{businessName}</bdi>} />
        )}
      </div>
      <div className={styles.area}>{children}</div>
    </div>
  );
}
