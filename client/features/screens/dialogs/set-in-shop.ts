import { api } from '#client/data/http.ts';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import { listInWords } from '#shared/core/figures.ts';
import type { ActionOutcome, ShopSetting } from '#shared/screens/screen.ts';
import type { Shop } from '#shared/screens/shop.ts';

function outcomeInWords(shop: string, { changed = 0, leftOut }: ActionOutcome): string {
  const { kiosks = 0, pickupScreens = 0, wallPanels = 0 } = leftOut ?? {};
  const kinds = [
    kiosks && t('{count, plural, one {# kiosk} other {# kiosks}}', { count: kiosks }),
    pickupScreens &&
      t('{count, plural, one {# pickup screen} other {# pickup screens}}', {
        count: pickupScreens,
      }),
    wallPanels &&
      t('{count, plural, one {# screen in a wall} other {# screens in walls}}', {
        count: wallPanels,
      }),
  ].flatMap((words) => words || []);
  return t(
    kinds.length > 0
      ? '{changed, plural, =0 {No screen} one {# screen} other {# screens}} changed at {shop}. Left out: {list}.'
      : '{changed, plural, =0 {No screen} one {# screen} other {# screens}} changed at {shop}.',
    { changed, shop, list: listInWords(t, kinds) },
  );
}

/** Changes a shop's screens together, and says what the server did. */
export function useSetInShop(): (shop: Shop, setting: ShopSetting) => Promise<void> {
  const toast = useToast();
  return async (shop, body) => {
    const outcome = await api('POST /api/shops/:shopId/actions', { shopId: shop.id, body });
    toast({ text: outcomeInWords(shop.name, outcome) });
  };
}
