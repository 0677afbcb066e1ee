import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ScreenFrame } from '#client/ui/layout/screen-frame.tsx';
import styles from './page-picture.module.css';

interface PagePictureProps {
  path: string;
  title: string;
  shape: 'portrait' | 'landscape';
}

/** Another of our pages, scaled down: a screenshot that is never out of date. It links to the page. */
export function PagePicture({ path, title, shape }: PagePictureProps): ReactElement {
  return (
    <div className={styles.picture}>
      <ScreenFrame>
        <div className={styles[shape]} inert>
          <iframe className={styles.page} src={path} title={title} loading="lazy" />
        </div>
      </ScreenFrame>
      <Link className={styles.cover} to={path} aria-label={title} />
    </div>
  );
}
