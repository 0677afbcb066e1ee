import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { useRequireSaved } from '#client/ui/guards/leave-guard.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { productIn, type Catalogue, type CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { factsOf } from '../wording.ts';
import { changesOf, detailsOf, draftOf, EMPTY_DRAFT, rebased } from './draft.ts';
import { ProductFields } from './product-fields.tsx';

export interface DialogProps extends Closable {
  catalogue: Catalogue;
  /** The one that the page has picked. */
  shop?: Shop;
}

const EVERYWHERE = 'in every shop';

export function AddProductDialog(props: DialogProps & { group?: string }): ReactElement {
  const { catalogue, shop, group = '', onClose } = props;
  const [draft, setDraft] = useState({ ...EMPTY_DRAFT, group });
  const add = async (): Promise<unknown> =>
    api('POST /api/products', { body: await detailsOf(draft, catalogue.currency) });

  return (
    <FormDialog title="Add a product" submitLabel="Add product" onSubmit={add} onClose={onClose}>
      <ProductFields {...{ catalogue, draft, setDraft }} priceScope={shop && EVERYWHERE} />
    </FormDialog>
  );
}

export function EditProductDialog(
  props: DialogProps & { product: CatalogueProduct },
): ReactElement {
  const { catalogue, shop, onClose } = props;
  const { currency } = catalogue;
  const inScope = (each: CatalogueProduct): Product => (shop ? productIn(each, shop.id) : each);
  const [product, setProduct] = useState(props.product);
  const saved = draftOf(inScope(product), currency);
  const [draft, setDraft] = useState(saved);
  const [isRemoving, setRemoving] = useState(false);
  // This form's own change may be heard before its reply, and is no news.
  const [isSaving, setSaving] = useState(false);
  const requireSaved = useRequireSaved();
  const productId = product.id;

  const live = catalogue.products.find(({ id }) => id === product.id);
  if (live && live !== product && !isSaving) {
    setProduct(live);
    setDraft(rebased(draft, saved, draftOf(inScope(live), currency)));
  }
  const [opened, now] = [props.product, product].map((each) => factsOf(inScope(each), currency));
  const news = Object.entries(now ?? {}).filter(([label, fact]) => fact !== opened?.[label]);
  const isGone = !live && !isRemoving;
  const hasOwnPrices = product.overrides.some(({ priceCents }) => priceCents !== undefined);
  const shopScope = isGone ? EVERYWHERE : `in ${shop?.name}`;
  const usualScope = hasOwnPrices ? 'unless a shop has its own' : undefined;

  async function save(): Promise<unknown> {
    requireSaved();
    if (isGone) return api('POST /api/products', { body: await detailsOf(draft, currency) });
    const { priceCents, ...details } = await changesOf([saved, draft], currency);
    const price = priceCents !== undefined && { priceCents };
    // This page may not have heard of a colleague's change yet.
    const expected = {
      ...((price || details.unit) && { unit: product.unit, currency: currency.code }),
      ...(details.allergens && { allergens: product.allergens }),
    };
    const body = { ...details, ...(!shop && price), expected };
    await api('PATCH /api/products/:productId', { productId, body });
    if (!shop || !price) return undefined;
    const own = { ...price, expected: { unit: product.unit, currency: currency.code } };
    return api('PATCH /api/shops/:shopId/products/:productId', {
      shopId: shop.id,
      productId,
      body: own,
    });
  }

  return (
    <>
      <FormDialog
        title="Edit product"
        submitLabel={isGone ? 'Add it again' : 'Save'}
        onSubmit={() => {
          setSaving(true);
          return save().catch((error: unknown) => {
            setSaving(false);
            throw error;
          });
        }}
        onClose={onClose}
      >
        {shop && !isGone && (
          <Message tone="info">
            The price is for <bdi>{shop.name}</bdi> alone. The rest is the same in every shop.
          </Message>
        )}
        <ProductFields
          {...{ catalogue, draft, setDraft }}
          priceScope={shop ? shopScope : usualScope}
          isUnitFixed={shop && !isGone}
        />
        <div hidden={isGone}>
          <Button icon={Trash2} onClick={() => setRemoving(true)}>
            Remove product
          </Button>
        </div>
        {/* Last, so that it never pushes Remove to where Save was. */}
        {isGone && <Message tone="warning">Someone else has removed this product.</Message>}
        {!isGone && news.length > 0 && (
          <Message tone="warning">
            Saved since you opened this form – {news.map((fact) => fact.join(': ')).join(' · ')}
          </Message>
        )}
      </FormDialog>
      {isRemoving && (
        <FormDialog
          title={`Remove ${product.name}?`}
          submitLabel="Remove"
          isDangerous
          onSubmit={() => api('DELETE /api/products/:productId', { productId }).then(onClose)}
          onClose={() => setRemoving(false)}
        >
          <p>It leaves every shop’s boards and kiosks. Past orders and sales keep it.</p>
        </FormDialog>
      )}
    </>
  );
}
