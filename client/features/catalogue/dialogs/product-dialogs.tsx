import { Trash2 } from 'lucide-react';
import { nanoid } from 'nanoid';
import { useRef, useState, type ReactElement } from 'react';
import { request } from '#client/lib/http.ts';
import { Button } from '#client/ui/button.tsx';
import { FormDialog, type Closable } from '#client/ui/form-dialog.tsx';
import type { Catalogue, CatalogueProduct } from '#shared/shop/catalogue.ts';
import { productPath } from '../edits.ts';
import { changesOf, detailsOf, draftOf, EMPTY_DRAFT } from './draft.ts';
import { ProductFields } from './product-fields.tsx';

interface DialogProps extends Closable {
  catalogue: Catalogue;
}

export function AddProductDialog(props: DialogProps & { group?: string }): ReactElement {
  const { catalogue, group = '', onClose } = props;
  const [draft, setDraft] = useState({ ...EMPTY_DRAFT, group });
  const lastTry = useRef({ draft, key: nanoid() });

  async function add(): Promise<void> {
    const details = await detailsOf(draft, catalogue.currency);
    // Pressing again after a reply was lost must not add the product twice.
    if (lastTry.current.draft !== draft) lastTry.current = { draft, key: nanoid() };
    await request('POST', '/api/products', details, { 'Idempotency-Key': lastTry.current.key });
  }

  return (
    <FormDialog title="Add a product" submitLabel="Add product" onSubmit={add} onClose={onClose}>
      <ProductFields {...{ catalogue, draft, setDraft }} />
    </FormDialog>
  );
}

export function EditProductDialog(
  props: DialogProps & { product: CatalogueProduct },
): ReactElement {
  const { catalogue, product, onClose } = props;
  const [opened] = useState(() => draftOf(product, catalogue.currency));
  const [draft, setDraft] = useState(opened);
  const [isRemoving, setRemoving] = useState(false);
  const path = productPath(product.id);

  async function save(): Promise<void> {
    await request('PATCH', path, await changesOf([opened, draft], catalogue.currency));
  }

  return (
    <>
      <FormDialog title="Edit product" submitLabel="Save" onSubmit={save} onClose={onClose}>
        <ProductFields {...{ catalogue, draft, setDraft }} />
        <div>
          <Button icon={Trash2} onClick={() => setRemoving(true)}>
            Remove product
          </Button>
        </div>
      </FormDialog>
      {isRemoving && (
        <FormDialog
          title={`Remove ${product.name}?`}
          submitLabel="Remove"
          isDangerous
          onSubmit={() => request('DELETE', path).then(onClose)}
          onClose={() => setRemoving(false)}
        >
          <p>It leaves every shop’s boards and kiosks. Past orders and sales keep it.</p>
        </FormDialog>
      )}
    </>
  );
}
