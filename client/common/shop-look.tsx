import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useTopic } from '#client/data/live/use-topic.ts';
import { useUser } from '#client/data/session/session.ts';
import { queryClient } from '#client/data/use-api.ts';
import { loadWords } from '#client/data/words.ts';
import { LookContext, type Look } from '#client/drawing/look.ts';
import { createTranslate, type Translate } from '#shared/core/message.ts';
import { localesOf, openOrderingUrl } from '#shared/screens/look.ts';

/** Until a language's file has come, its own texts are shown, among English labels. */
function useWords(locale: string): Translate {
  const { data } = useQuery(
    { queryKey: ['words', locale], queryFn: () => loadWords(locale), staleTime: Infinity },
    queryClient,
  );
  return useMemo(() => data ?? createTranslate(locale), [data, locale]);
}

/** How a shop's screens look: the first shop's, unless one is named. */
export function useShopLook(shopId?: string): Look {
  const { businessName, businessLanguage } = useUser();
  const shops = useTopic('shops').snapshot;
  const brand = useTopic('brand').snapshot?.look;
  const shop = shops?.find(({ id }) => id === shopId) ?? shops?.[0];
  const priceLocale = useTopic('business').snapshot?.priceLocale;
  const { locale, secondLocale } = localesOf(shop, businessLanguage, priceLocale);
  const [t, second] = [useWords(locale), useWords(secondLocale ?? locale)];
  const secondT = secondLocale ? second : undefined;
  const orderingUrl = openOrderingUrl(shop);
  return useMemo(
    () => ({ t, secondT, businessName, brand, orderingUrl }),
    [t, secondT, businessName, brand, orderingUrl],
  );
}

interface ShopLookProps {
  shopId?: string;
  children: ReactNode;
}

/** Previews inside it speak the shop's language and wear the brand, whoever is looking. */
export function ShopLook({ shopId, children }: ShopLookProps): ReactElement {
  return <LookContext value={useShopLook(shopId)}>{children}</LookContext>;
}
