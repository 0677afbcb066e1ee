import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Surface } from '#shared/brand/look.ts';
import styles from './brand-logo.module.css';
import { useLook } from './look.ts';
import { useFailedUrl } from './photo.tsx';

interface BrandLogoProps {
  surface: Surface;
  /** Its font size is the logo's height. */
  className?: string;
  /** Shown when there is no logo, or it cannot be loaded. */
  fallback?: ReactNode;
}

export function BrandLogo({ surface, className, fallback }: BrandLogoProps): ReactNode {
  const { logo, name } = useLook().brand ?? {};
  const [failedUrl, setFailedUrl] = useFailedUrl();
  if (!logo || logo.url === failedUrl) return fallback;

  const plate = logo.plates[surface];
  return (
    <img
      className={clsx(styles.logo, plate && styles.plated, className)}
      style={{ backgroundColor: plate }}
      src={logo.url}
      alt={name}
      draggable={false}
      onError={() => setFailedUrl(logo.url)}
    />
  );
}
