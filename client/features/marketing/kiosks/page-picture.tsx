import type { ReactElement } from 'react';
import { ScreenFrame } from '#client/ui/screen-frame.tsx';
import styles from './page-picture.module.css';

interface PagePictureProps {
  path: string;
  title: string;
  shape: 'portrait' | 'landscape';
}

/** Another of our pages, scaled down and out of reach: a screenshot that is never out of date. */
export function PagePicture({ path, title, shape }: PagePictureProps): ReactElement {
  return (
    <ScreenFrame>
      <div className={styles[shape]} inert>
        <iframe className={styles.page} src={path} title={title} loading="lazy" />
      </div>
    </ScreenFrame>
  );
}
