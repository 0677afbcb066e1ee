import { useMemo, type ReactElement } from 'react';
import { qrCodeOf } from '#shared/core/qr-code.ts';

interface CodeProps {
  link: string;
  label: string;
  className?: string;
}

/** Always black on white, with enough correction for paper that is creased or behind glass. */
export function Code({ link, label, className }: CodeProps): ReactElement {
  const { size, path } = useMemo(() => qrCodeOf(link, 'M'), [link]);
  return (
    <svg
      className={className}
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
