import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { ShopLook } from '#client/common/shop-look.tsx';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { phoneReachOf } from '#shared/phone-orders/reach.ts';
import type { Shop } from '#shared/screens/shop.ts';
import styles from './poster-card.module.css';
import { Poster } from './poster.tsx';

/** While phone orders are on, the poster is all that the page prints. */
export function PosterCard({ shop, url }: { shop: Shop; url: string }): ReactElement {
  const hasSeveralShops = (useTopic('shops').snapshot?.length ?? 0) > 1;
  const poster = (
    <ShopLook shopId={shop.id}>
      <Poster url={url} shopName={hasSeveralShops ? shop.name : undefined} />
    </ShopLook>
  );

  return (
    <section className={styles.card} aria-label={t('The poster')}>
      <div className={styles.paper}>{poster}</div>
      {shop.orderingUrl && (
        <>
          <Button variant="primary" icon={Printer} onClick={() => window.print()}>
            {t('Print the poster')}
          </Button>
          <p className="note">
            {t(
              phoneReachOf(url) === 'none'
                ? 'Phones cannot open this code yet, so put the address right before you print.'
                : 'One page, on A4 or Letter. You can also save it as a PDF.',
            )}
          </p>
          {createPortal(<div className={styles.sheet}>{poster}</div>, document.body)}
        </>
      )}
    </section>
  );
}
