import { useContext, useRef, type ReactElement, type ReactNode } from 'react';
import type { Orientation } from '#shared/layouts/layout.ts';
import { ShareContext } from './area.tsx';
import styles from './canvas.module.css';
import { canvasFor, type CanvasSize } from './shape.ts';
import { useSize } from './use-size.ts';

/**
 * Fills its parent with a surface whose size depends only on its shape and its share of a screen.
 * Slides are laid out on that and then scaled, so a thumbnail and a 4K screen break lines alike.
 */
export function Canvas({ children }: { children: (size: CanvasSize) => ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const box = useSize(frame);
  const size = canvasFor(box.width / box.height, useContext(ShareContext));
  const { width, height } = size;
  const scale = Math.max(box.width / width, box.height / height);
  const orientation: Orientation = width >= height ? 'landscape' : 'portrait';

  return (
    <div ref={frame} className={styles.frame}>
      {scale > 0 && (
        <div
          className={styles.canvas}
          data-orientation={orientation}
          data-shape={size.shape}
          style={{ width, height, transform: `scale(${scale})` }}
        >
          {children(size)}
        </div>
      )}
    </div>
  );
}
