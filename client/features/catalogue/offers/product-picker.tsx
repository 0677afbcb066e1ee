import { memo, useDeferredValue, useState, type ReactElement } from 'react';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import fieldStyles from '#client/ui/fields/text-field.module.css';
import { t } from '#client/ui/language/t.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { productsOf } from '#shared/catalogue/offer-words.ts';
import { shortPrice } from '#shared/catalogue/price-words.ts';
import { sectionsOf } from '../listing.ts';
import styles from './product-picker.module.css';

const MOST_AT_A_GLANCE = 10;

interface ProductPickerProps {
  catalogue: Catalogue;
  ids: string[];
  isInvalid: boolean;
  onChange: (ids: string[]) => void;
}

/** Typing in the rest of the form does not draw thousands of rows again. */
export const ProductPicker = memo(function ProductPicker(props: ProductPickerProps): ReactElement {
  const { catalogue, ids, isInvalid, onChange } = props;
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed);
  // As of the moment when it was asked for, so that a row that is unticked stays in its place.
  const [onlyIds, setOnlyIds] = useState<string[]>();
  const listed = onlyIds
    ? productsOf({ productIds: onlyIds }, catalogue.products)
    : catalogue.products;
  const sections = sectionsOf({ ...catalogue, products: listed }, search);
  const chosen = new Set(ids);

  function choose(products: { id: string }[], isOn: boolean): void {
    const next = new Set(ids);
    for (const { id } of products) next[isOn ? 'add' : 'delete'](id);
    onChange([...next]);
  }

  return (
    <fieldset className={styles.picker}>
      <legend>{t('Products')}</legend>
      <input
        className={fieldStyles.input}
        type="search"
        aria-label={t('Search products')}
        aria-invalid={isInvalid}
        placeholder={t('Search products')}
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div key={search} className={styles.list}>
        {sections.map(({ group, products }) => (
          <div key={group} className={styles.group}>
            <Checkbox
              label={t(search.trim() || onlyIds ? 'All found in {group}' : 'All of {group}', {
                group,
              })}
              checked={products.every(({ id }) => chosen.has(id))}
              onChange={(isOn) => choose(products, isOn)}
            />
            {products.map((product) => (
              <div key={product.id} className={styles.product}>
                <Checkbox
                  label={product.name}
                  checked={chosen.has(product.id)}
                  onChange={(isOn) => choose([product], isOn)}
                />
                <span className="note">
                  {shortPrice(t, product.priceCents, product.unit, catalogue.currency)}
                </span>
              </div>
            ))}
          </div>
        ))}
        {sections.length === 0 && <p className="note">{t('Nothing found')}</p>}
      </div>
      <output className="note">
        {t('{count, number} of {total, number} chosen', {
          count: ids.length,
          total: catalogue.products.length,
        })}
      </output>
      {catalogue.products.length > MOST_AT_A_GLANCE && (
        <Checkbox
          label={t('List only the chosen products')}
          checked={onlyIds !== undefined}
          onChange={(isOn) => setOnlyIds(isOn ? ids : undefined)}
        />
      )}
    </fieldset>
  );
});
