import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { isLeftOutOf, productIn } from '#shared/catalogue/catalogue.ts';
import type { Catalogue, CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import { listInWords } from '#shared/core/figures.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { shopPriceEdit } from '../edits.ts';
import type { Save } from '../use-edits.ts';
import styles from './product-row.module.css';

export interface RowProps {
  product: CatalogueProduct;
  currency: Currency;
  shops: Shop[];
  /** With none, the row speaks for every shop. */
  shopId?: string;
  save: Save<Catalogue>;
}

function where(shops: Shop[]): string {
  return shops.length > 2
    ? t('in how many|{count, plural, one {# shop} other {# shops}}', { count: shops.length })
    : listInWords(
        t,
        shops.map(({ name }) => name),
      );
}

/** Where shops differ from the catalogue or, in one shop, the way back to the catalogue's price. */
export function ShopNote(props: RowProps): ReactElement | null {
  const { product, currency, shops, shopId, save } = props;
  const hasOwnPrice = (id: string): boolean =>
    product.overrides.some((each) => each.shopId === id && each.priceCents !== undefined);

  if (shopId) {
    const leftOut = isLeftOutOf(product, shopId) && <span>{t('Not sold in this shop.')}</span>;
    if (!hasOwnPrice(shopId)) return leftOut ? <p className={styles.note}>{leftOut}</p> : null;
    const price = formatMoney(product.priceCents, currency);
    return (
      <p className={styles.note}>
        {leftOut}
        {t('This shop’s own price.')}
        <Button
          variant="quiet"
          icon={Undo2}
          aria-label={t('Back to {price} for {name}', { price, name: product.name })}
          onClick={() => save(product.name, shopPriceEdit(product.id, shopId, null))}
        >
          {t('Back to {price}', { price })}
        </Button>
      </p>
    );
  }

  const priced = shops.filter(({ id }) => hasOwnPrice(id));
  const out = shops.filter(({ id }) => productIn(product, id).soldOut);
  const without = shops.filter(({ id }) => isLeftOutOf(product, id));
  const notes = [
    without.length > 0 && t('Not sold in {shops}.', { shops: where(without) }),
    priced.length > 0 && t('Own price in {shops}.', { shops: where(priced) }),
    out.length > 0 && out.length < shops.length && t('Sold out in {shops}.', { shops: where(out) }),
  ].filter(Boolean);
  return notes.length > 0 ? <p className={styles.note}>{notes.join(' ')}</p> : null;
}
