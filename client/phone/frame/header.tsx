import { ArrowLeft, Languages } from 'lucide-react';
import type { ReactElement } from 'react';
import { BrandLogo } from '#client/drawing/brand-logo.tsx';
import { useLook } from '#client/drawing/look.ts';
import { capitalised } from '#shared/core/capitalised.ts';
import { languageName } from '#shared/core/language-name.ts';
import { createTranslate, languageOf } from '#shared/core/message.ts';
import type { ShopFront } from '#shared/phone-orders/replies.ts';
import { usePendingOrder } from '../checkout/pending.ts';
import { back, usePlace } from '../navigation.ts';
import { localesIn } from '../words.ts';
import styles from './header.module.css';

interface HeaderProps {
  shop: ShopFront;
  onLocale: (locale: string) => void;
}

/** In itself, for someone who cannot read the page as it is. */
function ownNameOf(locale: string): string {
  const t = createTranslate(locale);
  return capitalised(t, languageName(t, t.language));
}

export function Header({ shop, onLocale }: HeaderProps): ReactElement {
  const { t } = useLook();
  const { view } = usePlace();
  const isPending = Boolean(usePendingOrder(shop.shopId));
  const hasBack = (view === 'cart' || view === 'checkout') && !isPending && shop.phoneOrders;
  const locales = localesIn(shop.look);
  const other = locales[1] && locales.find((locale) => languageOf(locale) !== t.language);

  return (
    <header className={styles.header}>
      <div>
        {hasBack ? (
          <button type="button" aria-label={t('Back')} data-single-press onClick={back}>
            <ArrowLeft />
          </button>
        ) : (
          <span aria-hidden className={styles.logo}>
            <BrandLogo surface="bold" />
          </span>
        )}
        <div className={styles.names}>
          <h1 dir="auto">{shop.look.businessName}</h1>
          {shop.shopName && <p dir="auto">{shop.shopName}</p>}
        </div>
        {other && (
          <button
            type="button"
            className={styles.language}
            lang={languageOf(other)}
            aria-label={ownNameOf(other)}
            onClick={() => onLocale(other)}
          >
            <Languages /> <span data-code={languageOf(other)} data-name={ownNameOf(other)} />
          </button>
        )}
      </div>
    </header>
  );
}
