import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { productIn, type Catalogue, type CatalogueProduct } from '#shared/catalogue/catalogue.ts';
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
  return shops.length > 2 ? `${shops.length} shops` : shops.map(({ name }) => name).join(' and ');
}

/** Where shops differ from the catalogue or, in one shop, the way back to the catalogue's price. */
export function ShopNote(props: RowProps): ReactElement | null {
  const { product, currency, shops, shopId, save } = props;
  const hasOwnPrice = (id: string): boolean =>
    product.overrides.some((each) => each.shopId === id && each.priceCents !== undefined);

  if (shopId) {
    if (!hasOwnPrice(shopId)) return null;
    const back = `Back to ${formatMoney(product.priceCents, currency)}`;
    return (
      <p className={styles.note}>
        This shop’s own price.
        <Button
          variant="quiet"
          icon={Undo2}
          aria-label={`${back} for ${product.name}`}
          onClick={() => save(product.name, shopPriceEdit(product.id, shopId, null))}
        >
          {back}
        </Button>
      </p>
    );
  }

  const priced = shops.filter(({ id }) => hasOwnPrice(id));
  const out = shops.filter(({ id }) => productIn(product, id).soldOut);
  const notes = [
    priced.length > 0 && `Own price in ${where(priced)}.`,
    out.length > 0 && out.length < shops.length && `Sold out in ${where(out)}.`,
  ].filter(Boolean);
  return notes.length > 0 ? <p className={styles.note}>{notes.join(' ')}</p> : null;
}
