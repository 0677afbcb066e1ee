import type { ReactElement, ReactNode } from 'react';
import { QrPicture } from '#client/drawing/qr-picture.tsx';
import styles from './link-code.module.css';
import type { CodePlace } from './place-code.ts';

export { placeCode } from './place-code.ts';

interface LinkCodeProps {
  link: string;
  place: CodePlace;
  caption: ReactNode;
}

export function LinkCode({ link, place, caption }: LinkCodeProps): ReactElement {
  return (
    <div className={styles.link} style={{ width: place.side, ...place.style }}>
      <QrPicture link={link} side={place.side} />
      {place.hasCaption && caption}
    </div>
  );
}
