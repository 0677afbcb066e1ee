import { useContext, type ReactElement } from 'react';
import { PricesContext } from '#client/drawing/prices.ts';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import type { Form } from './form.ts';

/** Nothing for a business that has no products to link to. */
export function ProductField({ form }: { form: Form<{ productId: string }> }): ReactElement | null {
  const menu = useContext(PricesContext)?.menu;
  const { productId } = form.fields;
  if (!menu || (menu.products.length === 0 && !productId)) return null;
  const isRemoved = productId !== '' && !menu.products.some(({ id }) => id === productId);

  return (
    <SelectField
      label="Linked product (optional)"
      hint={
        isRemoved
          ? 'Its product was removed, so this item is off air. Choose another, or none.'
          : 'This item is off air wherever the product is sold out, and if it is removed.'
      }
      value={productId}
      onChange={(event) => form.change({ productId: event.target.value })}
    >
      <option value="">None</option>
      {isRemoved && <option value={productId}>A removed product</option>}
      {menu.groups.map((group) => (
        <optgroup key={group} label={group}>
          {menu.products
            .filter((product) => product.group === group)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </SelectField>
  );
}
