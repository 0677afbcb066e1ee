import { useMemo, type ReactElement } from 'react';
import { qrCodeOf } from '#shared/core/qr-code.ts';

/** On a full-HD screen. A smaller or finer code would not scan from where people stand. */
const SMALLEST_SIDE_PX = 140;
const SMALLEST_MODULE_PX = 3;

/** Near enough, with the quiet zone. */
const modulesOf = (link: string): number => 14 + Math.sqrt(10 * link.length);

/** In the pixels of a full-HD screen. */
export const smallestSideOf = (link: string): number =>
  Math.max(SMALLEST_SIDE_PX, SMALLEST_MODULE_PX * modulesOf(link));

/** Black on white in every theme, since many scanners read nothing else. */
export function QrPicture({ link, side }: { link: string; side: number }): ReactElement {
  const { size, path } = useMemo(() => qrCodeOf(link, 'L'), [link]);
  return (
    <svg
      role="img"
      aria-label={link}
      viewBox={`0 0 ${size} ${size}`}
      style={{ display: 'block', flex: 'none', width: side, height: side, background: '#fff' }}
    >
      <path d={path} fill="#000" />
    </svg>
  );
}
