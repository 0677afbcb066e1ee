import { useMemo, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { Branded } from './branded.tsx';
import { Kiosk } from './kiosk.tsx';
import styles from './shop-kiosk.module.css';
import type { Section, Shop } from './shop.ts';

export interface ShopKioskProps extends Omit<Shop, 'tagline' | 'sections' | 'onSale'> {
  /** As `onSaleAt` gives it. */
  menu: Menu;
}

/** A group that is outside its hours has no products, and gets no tab. */
function sectionsOf({ products, groupTranslations }: Menu, language: string): Section[] {
  const ids = new Map(products.map(({ group, groupId }) => [group, groupId]));
  return [...ids].map(([group, id]) => {
    const names = groupTranslations?.[id] ?? {};
    const otherNames = Object.values(names).flatMap(({ name }) => name ?? []);
    return { group, label: names[language]?.name ?? group, otherNames };
  });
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
