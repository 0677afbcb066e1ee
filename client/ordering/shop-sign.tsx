import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import styles from './shop-sign.module.css';
import type { Shop } from './shop.ts';

interface ShopSignProps {
  shop: Shop;
  locked?: boolean;
  /** Beside the shop's own, and drawn like it. */
  action?: ReactNode;
  children?: ReactNode;
}

export function ShopSign({ shop, locked, action, children }: ShopSignProps): ReactElement {
  return (
    <header className={clsx(styles.sign, shop.isDemo && styles.awning)} inert={locked}>
      <div className={styles.title}>
        <BrandLogo surface="bold" className={styles.logo} />
        <div className={styles.name}>
          <h1>{shop.name}</h1>
          <p>{shop.tagline}</p>
        </div>
      </div>
      <div className={styles.controls}>
        {shop.languageSwitch}
        <div className={styles.action}>
          {shop.headerAction}
          {action}
        </div>
        {children}
      </div>
    </header>
  );
}
