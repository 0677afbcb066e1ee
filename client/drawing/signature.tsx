import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { BrandLogo } from './brand-logo.tsx';
import { useLook } from './look.ts';
import styles from './signature.module.css';

/** Whose screen this is: the logo and the name, on the brand's bold colour. */
export function Signature(props: { name?: string; className?: string }): ReactNode {
  const name = useLook().businessName ?? props.name;
  if (!name) return null;
  return (
    <div className={clsx(styles.signature, props.className)}>
      <span aria-hidden>
        <BrandLogo surface="bold" />
      </span>
      <p dir="auto">{name}</p>
    </div>
  );
}
