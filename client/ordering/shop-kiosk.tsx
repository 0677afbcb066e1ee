import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { groupIn } from '#shared/catalogue/texts.ts';
import { Branded } from './branded.tsx';
import { Kiosk } from './kiosk.tsx';
import styles from './shop-kiosk.module.css';
import type { Shop } from './shop.ts';

export interface ShopKioskProps extends Omit<Shop, 'tagline' | 'steps' | 'products' | 'currency'> {
  menu: Pick<Menu, 'groups' | 'products' | 'currency'> & Parameters<typeof groupIn>[0];
}

/** The demo's kiosk, with a real shop's menu and look. It fills its parent. */
export function ShopKiosk({ menu, ...shop }: ShopKioskProps): ReactElement {
  const { t } = useLook();
  const { groups, products, currency } = menu;
  const steps = groups.map((group) => {
    const label = groupIn(menu, group, t.language);
    return { group, label, title: label };
  });

  return (
    <Branded className={styles.shop}>
      <Kiosk
        {...shop}
        tagline={t('Order here, and pay at the counter')}
        products={products}
        steps={steps}
        currency={currency}
      />
    </Branded>
  );
}
