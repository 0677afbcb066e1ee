import { useState, type ReactElement } from 'react';
import { NamedSelect } from '#client/ui/fields/named-select.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useScreensPage } from '../page-context.ts';

/** A screen's shop. Where there is only one, there is nothing to ask. */
export function useShopField(current?: string): { field: ReactElement | null; shop?: Shop } {
  const { shops } = useScreensPage().survey;
  const [chosen, choose] = useState(current);
  const shop = shops.find(({ id }) => id === chosen) ?? shops[0];
  if (!shop || shops.length < 2) return { field: null, shop };
  return {
    field: <NamedSelect label={t('Shop')} of={shops} value={shop.id} onChoose={choose} />,
    shop,
  };
}
