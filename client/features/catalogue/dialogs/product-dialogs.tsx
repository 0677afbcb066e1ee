import { useState, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { productIn, type Catalogue, type CatalogueProduct } from '#shared/catalogue/catalogue.ts';
import type { Product } from '#shared/catalogue/product.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { AddSetDialog } from '../choices/set-dialog.tsx';
import { sellingFacts } from '../choices/wording.ts';
import { changedFacts, differences } from '../wording.ts';
import { changesOf, detailsOf, draftOf, EMPTY_DRAFT, rebased, type Draft } from './draft.ts';
import { EditDialog, useEditing } from './edit-dialog.tsx';
import { settled } from './price-draft.ts';
import { ProductFields } from './product-fields.tsx';
import { usePriceHints } from './tax-rate-field.tsx';

export interface DialogProps extends Closable {
  catalogue: Catalogue;
  /** The one that the page has picked. */
  shop?: Shop;
}

/** A set that is made from a product's form goes to that product. Forms cannot nest. */
function useNewSet(
  catalogue: Catalogue,
  setDraft: Dispatch<SetStateAction<Draft>>,
): { onNewSet: () => void; setDialog: ReactElement | false } {
  const [isOpen, setOpen] = useState(false);
  const give = (id: string): void =>
    setDraft((old) => ({ ...settled(old, catalogue), setIds: [...old.setIds, id] }));
  return {
    onNewSet: () => setOpen(true),
    setDialog: isOpen && (
      <AddSetDialog catalogue={catalogue} onAdded={give} onClose={() => setOpen(false)} />
    ),
  };
}

export function AddProductDialog(props: DialogProps & { group?: string }): ReactElement {
  const { catalogue, shop, group = '', onClose } = props;
  const [draft, setDraft] = useState({ ...EMPTY_DRAFT, group });
  const { onNewSet, setDialog } = useNewSet(catalogue, setDraft);
  const hints = usePriceHints();
  const add = async (): Promise<unknown> =>
    api('POST /api/products', { body: await detailsOf(draft, catalogue) });

  return (
    <>
      <FormDialog
        title={t('Add a product')}
        submitLabel={t('Add product')}
        onSubmit={add}
        onClose={onClose}
      >
        <ProductFields
          {...{ catalogue, draft, setDraft, onNewSet }}
          priceHint={shop ? hints.everywhere : hints.plain}
        />
      </FormDialog>
      {setDialog}
    </>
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
  const { onNewSet, setDialog } = useNewSet(catalogue, setDraft);
  const hints = usePriceHints();
  const productId = product.id;

  const live = catalogue.products.find(({ id }) => id === product.id);
  const editing = useEditing(live !== undefined);
  const { isGone, isSaving } = editing;
  if (live && live !== product && !isSaving) {
    setProduct(live);
    setDraft(rebased(draft, saved, draftOf(inScope(live), currency)));
  }
  const news = [
    ...changedFacts(inScope(props.product), inScope(product), currency),
    ...differences(sellingFacts(props.product, catalogue), sellingFacts(product, catalogue)),
  ];
  const hasOwnPrices = product.overrides.some(({ priceCents }) => priceCents !== undefined);
  const shopHint = shop && !isGone ? hints.inShop(shop) : hints.everywhere;
  const usualHint = hasOwnPrices ? hints.unlessOwn : hints.plain;

  async function save(): Promise<unknown> {
    if (isGone) return api('POST /api/products', { body: await detailsOf(draft, catalogue) });
    const { priceCents, ...details } = await changesOf([saved, draft], catalogue);
    const price = priceCents !== undefined && { priceCents };
    // This page may not have heard of a colleague's change yet.
    const hasFigures = price || details.unit || details.pieceWeight || details.surcharges;
    const expected = {
      ...(hasFigures && { unit: product.unit, currency: currency.code }),
      ...(details.allergens && { allergens: product.allergens }),
      ...(details.optionSetIds && { optionSetIds: product.optionSetIds ?? [] }),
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
      <EditDialog
        {...{ editing, news, onClose }}
        name={product.name}
        words={{
          title: t('Edit product'),
          remove: t('Remove product'),
          gone: t('Someone else has removed this product.'),
        }}
        consequences={
          <p>{t('It leaves every shop’s boards and kiosks. Past orders and sales keep it.')}</p>
        }
        onSave={save}
        onRemove={() => api('DELETE /api/products/:productId', { productId })}
      >
        {shop && !isGone && (
          <Message tone="info">
            {rich('The price is for <b>{shop}</b> alone. The rest is the same in every shop.', {
              shop: shop.name,
              b: (text) => <bdi>{text}</bdi>,
            })}
          </Message>
        )}
        <ProductFields
          {...{ catalogue, draft, setDraft, onNewSet }}
          priceHint={shop ? shopHint : usualHint}
          isShopPrice={shop && !isGone}
          savedUnit={product.unit}
        />
      </EditDialog>
      {setDialog}
    </>
  );
}
