import { useRef, type ReactElement, type ReactNode } from 'react';
import styles from './canvas.module.css';
import { useSize, type Size } from './use-size.ts';

export type Orientation = 'landscape' | 'portrait';

const CANVAS_AREA = 1920 * 1080;

/**
 * Fills its parent with a surface of the parent's shape and a full-HD screen's area. Slides are
 * laid out on that and then scaled, so a thumbnail and a 4K screen break their lines alike.
 */
export function Canvas({ children }: { children: (size: Size) => ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const scale = Math.sqrt((width * height) / CANVAS_AREA);
  const size = {
    width: Math.ceil(width / scale),
    height: Math.ceil(height / scale),
  };
  const orientation: Orientation = width >= height ? 'landscape' : 'portrait';

  return (
    <div ref={frame} className={styles.frame}>
      {scale > 0 && (
        <div
          className={styles.canvas}
          data-orientation={orientation}
          style={{ ...size, transform: `scale(${scale})` }}
        >
          {children(size)}
        </div>
      )}
    </div>
  );
}
