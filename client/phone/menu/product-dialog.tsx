import { useEffect, useState, type ReactElement } from 'react';
import { LineDialog } from '#client/ordering/choosing/line-dialog.tsx';
import { Picture } from '#client/ordering/products/picture.tsx';
import type { Menu } from '#shared/catalogue/product.ts';
import type { AgreedCart } from '../cart/agreed-cart.ts';
import { back } from '../navigation.ts';
import { useNow } from '../use-now.ts';
import { hoursOutside, Marks } from './marks.tsx';
import styles from './product-dialog.module.css';

interface ProductDialogProps {
  productId: string;
  lineId?: string;
  menu: Menu;
  onSale: Menu;
  cart: AgreedCart;
}

export function ProductDialog(props: ProductDialogProps): ReactElement | undefined {
  const { productId, lineId, menu, onSale, cart } = props;
  const now = useNow();
  // Held, so that the dialog can say so if the product goes while it is open.
  const [product] = useState(() => onSale.products.find(({ id }) => id === productId));
  const line = cart.lines.find(({ id }) => id === lineId);

  // After a reload or Forward, or an edit in another tab, there may be nothing left to show.
  const isVoid = !product || (lineId !== undefined && !line);
  useEffect(() => {
    if (isVoid) back();
  }, [isVoid]);
  if (isVoid) return undefined;

  const hours = hoursOutside(menu, product.groupId, now);
  return (
    <LineDialog
      product={product}
      line={line}
      onSale={onSale}
      onSave={(purchase) => {
        back();
        if (line) cart.onReplace(line.id, purchase);
        else cart.onAdd(purchase);
      }}
      onRemove={() => {
        back();
        if (line) cart.remove(line.id);
      }}
      onClose={back}
    >
      {product.image && !line && (
        <div className={styles.picture}>
          <Picture product={product} isSmall />
        </div>
      )}
      {(product.noticeDays || hours) && (
        <div>
          <Marks noticeDays={product.noticeDays} hours={hours} />
        </div>
      )}
    </LineDialog>
  );
}
