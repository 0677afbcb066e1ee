import { useMemo, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Branded } from './branded.tsx';
import { sectionsOf } from './browse/sections.ts';
import { Kiosk } from './kiosk.tsx';
import styles from './shop-kiosk.module.css';
import type { Shop } from './shop.ts';

export interface ShopKioskProps extends Omit<Shop, 'tagline' | 'sections' | 'onSale'> {
  /** As `onSaleAt` gives it. */
  menu: Menu;
}

/** The kiosk with a real shop's menu and look. It fills its parent. */
export function ShopKiosk({ menu, ...shop }: ShopKioskProps): ReactElement {
  const { t } = useLook();
  const sections = useMemo(() => sectionsOf(menu, t.language), [menu, t.language]);
  return (
    <Branded className={styles.shop}>
      <Kiosk
        {...shop}
        tagline={t('Order here, and pay at the counter')}
        onSale={menu}
        sections={sections}
      />
    </Branded>
  );
}
