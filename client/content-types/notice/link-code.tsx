import { useMemo, type ReactElement, type ReactNode } from 'react';
import { qrCodeOf } from '#shared/core/qr-code.ts';
import styles from './link-code.module.css';
import type { CodePlace } from './place-code.ts';

export { placeCode } from './place-code.ts';

interface LinkCodeProps {
  link: string;
  place: CodePlace;
  caption: ReactNode;
}

export function LinkCode({ link, place, caption }: LinkCodeProps): ReactElement {
  const { size, path } = useMemo(() => qrCodeOf(link, 'L'), [link]);
  return (
    <div className={styles.link} style={{ width: place.side, ...place.style }}>
      <svg role="img" aria-label={link} viewBox={`0 0 ${size} ${size}`} height={place.side}>
        <path d={path} />
      </svg>
      {place.hasCaption && caption}
    </div>
  );
}
