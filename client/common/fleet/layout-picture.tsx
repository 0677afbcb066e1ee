import type { ReactElement, ReactNode } from 'react';
import type { Rectangle } from '#shared/core/rectangle.ts';
import type { Layout } from '#shared/layouts/layout.ts';
import styles from './layout-picture.module.css';

interface LayoutPictureProps {
  layout: Pick<Layout, 'orientation' | 'strip'> & { zones: readonly Rectangle[] };
  /** In place of a zone's number. */
  labelOf?: (place: number) => ReactNode;
}

/** A small plan of a layout, with its zones numbered. The page around it says which it is. */
export function LayoutPicture({ layout, labelOf }: LayoutPictureProps): ReactElement {
  return (
    <div className={styles.picture} data-orientation={layout.orientation} aria-hidden>
      <div className={styles.zones}>
        {layout.zones.map(({ x, y, width, height }, place) => (
          <span
            key={place}
            style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }}
          >
            {labelOf ? labelOf(place) : place + 1}
          </span>
        ))}
      </div>
      {layout.strip && <div className={styles.strip} />}
    </div>
  );
}
