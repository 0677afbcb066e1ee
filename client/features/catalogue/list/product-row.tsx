import { clsx } from 'clsx';
import { Eye, EyeOff, Image, Pencil, Square, SquareCheck } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { useLanguageChanges } from '#client/ui/language/spoken.tsx';
import { t } from '#client/ui/language/t.ts';
import { productChangesSchema } from '#shared/catalogue/catalogue-schemas.ts';
import { isLeftOutOf, isSoldOutEverywhere, productIn } from '#shared/catalogue/catalogue.ts';
import { priceText } from '#shared/catalogue/read-price.ts';
import { parse } from '#shared/core/parse.ts';
import { detailsInWords } from '../choices/wording.ts';
import { leftOutEdit, productEdit, shopPriceEdit, soldOutEdit } from '../edits.ts';
import { checkedPrice } from '../reading.ts';
import type { Begin } from '../task.ts';
import { UNIT_WORDS } from '../wording.ts';
import { InlineInput } from './inline-input.tsx';
import styles from './product-row.module.css';
import { ShopNote, type RowProps } from './shop-note.tsx';

interface ProductRowProps extends RowProps {
  /** As text, so that a change to some set does not render every row. */
  setNames: string;
  /** Without it, what all shops share cannot be changed. */
  begin?: Begin;
}

/** Every prop keeps its identity between snapshots, so an edit renders only the row it changes. */
export const ProductRow = memo(function ProductRow(props: ProductRowProps): ReactElement {
  useLanguageChanges();
  const { product, currency, shops, shopId, save, begin, setNames } = props;
  const details = detailsInWords(product, setNames);
  const { id, name, image } = product;
  const { priceCents } = shopId ? productIn(product, shopId) : product;
  const shopIds = new Set(shopId ? [shopId] : shops.map((shop) => shop.id));
  const isSoldOut = isSoldOutEverywhere(product, shopIds);
  const isLeftOut = shopId !== undefined && isLeftOutOf(product, shopId);

  function saveName(text: string): void {
    save(name, productEdit(id, parse(productChangesSchema, { name: text })));
  }

  function savePrice(text: string): void {
    const cents = checkedPrice(text, currency);
    if (cents === priceCents) return;
    const expected = { unit: product.unit, currency: currency.code };
    save(
      name,
      shopId
        ? shopPriceEdit(id, shopId, cents, expected)
        : productEdit(id, { priceCents: cents }, expected),
    );
  }

  return (
    <div className={styles.row} data-sold-out={isSoldOut} data-left-out={isLeftOut}>
      <span className={styles.picture}>
        {image ? <img src={`${image}/thumbnail`} alt="" loading="lazy" /> : <Image />}
      </span>
      <div className={styles.name}>
        {begin ? (
          <InlineInput label={t('Name of {name}', { name })} saved={name} onSave={saveName} />
        ) : (
          <bdi>{name}</bdi>
        )}
      </div>
      <div className={styles.price}>
        <InlineInput
          key={shopId}
          label={t('Price of {name}', { name })}
          inputMode="decimal"
          saved={priceText(priceCents, currency)}
          onFocus={(event) => event.target.select()}
          onSave={savePrice}
        />
      </div>
      <span className={clsx('hint', styles.unit)}>{t(UNIT_WORDS[product.unit])}</span>
      <Button
        className={styles.soldOut}
        icon={isSoldOut ? SquareCheck : Square}
        aria-label={t('{name} sold out', { name })}
        aria-pressed={isSoldOut}
        onClick={() => save(name, soldOutEdit(id, !isSoldOut, shopId))}
      >
        {t('Sold out')}
      </Button>
      <div className={styles.edit}>
        {shopId && (
          <IconButton
            icon={isLeftOut ? EyeOff : Eye}
            label={t('Leave {name} out of this shop', { name })}
            aria-pressed={isLeftOut}
            onClick={() => save(name, leftOutEdit(id, shopId, !isLeftOut))}
          />
        )}
        {begin && (
          <IconButton
            icon={Pencil}
            label={t('Edit {name}', { name })}
            onClick={() => begin({ kind: 'edit-product', product })}
          />
        )}
      </div>
      {details && <p className={clsx('hint', styles.details)}>{details}</p>}
      {product.overrides.length > 0 && <ShopNote {...{ product, currency, shops, shopId, save }} />}
    </div>
  );
});
