import type { ReactElement } from 'react';
import type { Layout } from '#shared/layouts/layout.ts';
import styles from './layout-picture.module.css';

/** A small plan of a layout, with its zones numbered. The page around it says which it is. */
export function LayoutPicture({ layout }: { layout: Layout }): ReactElement {
  return (
    <div className={styles.picture} data-orientation={layout.orientation} aria-hidden>
      <div className={styles.zones}>
        {layout.zones.map(({ id, x, y, width, height }, place) => (
          <span
            key={id}
            style={{ left: `${x}%`, top: `${y}%`, width: `${width}%`, height: `${height}%` }}
          >
            {place + 1}
          </span>
        ))}
      </div>
      {layout.strip && <div className={styles.strip} />}
    </div>
  );
}
