import { useCallback, useEffect, useState } from 'react';
import { useLook, type Look } from '#client/drawing/look.ts';
import type { Translate } from '#shared/core/message.ts';

/** How long a choice outlasts someone who made it and began no order. */
const IDLE_MS = 60_000;

export interface LanguageChoice {
  /** The shop’s own comes first. */
  offered: Translate[];
  current: Translate;
  onChoose: (t: Translate) => void;
}

interface CustomerLanguage extends LanguageChoice {
  /** The shop’s, speaking the current language. */
  look: Look;
  reset: () => void;
}

/** The shop’s language until the customer picks one, which they keep even if the shop drops it. */
export function useCustomerLanguage(isOrdering: boolean): CustomerLanguage {
  const shop = useLook();
  const [chosen, setChosen] = useState<{ t: Translate }>();
  const reset = useCallback(() => setChosen(undefined), []);

  const shops = shop.secondT ? [shop.t, shop.secondT] : [shop.t];
  const wanted = chosen?.t ?? shop.t;
  const t = shops.find(({ language }) => language === wanted.language) ?? wanted;

  // After every draw, since the page sets it too when the shop’s language changes.
  useEffect(() => {
    document.documentElement.lang = t.language;
  });
  useEffect(() => {
    if (isOrdering || !chosen) return undefined;
    const timer = setTimeout(reset, IDLE_MS);
    return () => clearTimeout(timer);
  }, [isOrdering, chosen, reset]);

  return {
    look: { ...shop, t },
    offered: shops.includes(t) ? shops : [shop.t, t],
    current: t,
    onChoose: (picked) => setChosen({ t: picked }),
    reset,
  };
}
