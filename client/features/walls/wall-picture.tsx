import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { WallShape } from '#shared/walls/geometry.ts';
import styles from './wall-picture.module.css';

interface WallPictureProps {
  shape: WallShape;
  /** Spans the wall, and runs on behind the bezels. */
  children?: ReactNode;
  /** Goes over each panel. */
  drawPanel?: (index: number) => ReactNode;
}

/** The wall as it hangs, to scale. */
export function WallPicture({ shape, children, drawPanel }: WallPictureProps): ReactElement {
  const { widthMm, heightMm, panels } = shape;
  const holes = panels.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`);
  return (
    <div className={styles.wall} style={{ '--ratio': widthMm / heightMm } as CSSProperties}>
      <div className={styles.content} inert aria-hidden>
        {children}
      </div>
      <svg className={styles.bezels} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path d={`M0 0H100V100H0z${holes.join('')}`} />
      </svg>
      {drawPanel &&
        panels.map(({ x, y, width, height }, index) => (
          <div
            key={index}
            className={styles.panel}
            style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }}
          >
            {drawPanel(index)}
          </div>
        ))}
    </div>
  );
}
