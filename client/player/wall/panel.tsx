import { useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { Area } from '#client/drawing/area.tsx';
import { useSize } from '#client/drawing/use-size.ts';
import { WallCanvas } from '#client/stage/wall/wall-canvas.tsx';
import { WHOLE } from '#shared/core/rectangle.ts';
import { aspectOf, shapeOf, wallAround } from '#shared/walls/geometry.ts';
import { readPlace } from './read-wall.ts';
import styles from './wall.module.css';

const ALONE = { columns: 1, rows: 1, index: 0, inches: 1, columnGapMm: 0, rowGapMm: 0 };

/**
 * Draws the children at the size of the whole wall, and shows this screen's part. It is moved by
 * offsets, since some TVs' video ignores transforms, and clipped, so that only that part is painted.
 */
export function Panel({ place, children }: { place: unknown; children: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(frame);
  const aspect = aspectOf(width, height);
  const { shape, panel } = useMemo(() => {
    const own = readPlace(place) ?? ALONE;
    const whole = shapeOf(own, aspect);
    return { shape: whole, panel: whole.panels[own.index] ?? WHOLE };
  }, [place, aspect]);
  const wall = wallAround(panel);
  // A window that is only nearly 16:9 is a few rows out at its foot, and no more for being low down.
  const stretch = width / height / aspect;

  return (
    <div ref={frame} className={styles.panel}>
      {stretch > 0 && (
        <Area {...wall} y={wall.y * stretch} height={wall.height * stretch}>
          <WallCanvas shape={shape}>{children}</WallCanvas>
        </Area>
      )}
    </div>
  );
}
