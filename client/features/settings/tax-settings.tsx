import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { taxDraftOf, taxOf } from '#client/common/tax/tax-draft.ts';
import { TaxFields } from '#client/common/tax/tax-fields.tsx';
import { api } from '#client/data/http.ts';
import { useTopic } from '#client/data/live/use-topic.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { taxInWords } from '#shared/catalogue/tax-words.ts';
import type { Shop } from '#shared/screens/shop.ts';

const SHOWN_AT_FIRST = 5;

/** The shop's own form has it too, but an owner with one shop would not look under Screens. */
export function TaxSettings(): ReactElement | undefined {
  const shops = useTopic('shops').snapshot;
  const [dialog, open] = useDialog();
  const [showsAll, setShowsAll] = useState(false);
  if (!shops) return undefined;

  const shown = showsAll ? shops : shops.slice(0, SHOWN_AT_FIRST);
  const footer = shown.length < shops.length && (
    <Button variant="quiet" onClick={() => setShowsAll(true)}>
      {t('Show {count, number} more', { count: shops.length - shown.length })}
    </Button>
  );
  return (
    <>
      <ListCard title={t('Tax')} footer={footer}>
        {shown.map((shop) => (
          <ListRow
            key={shop.id}
            name={shop.name}
            detail={shop.tax ? taxInWords(t, shop.tax) : t('Orders and tickets show no tax.')}
          >
            <Button onClick={() => open(TaxDialog, { shop })}>
              {t(shop.tax ? 'Change tax' : 'Set up tax')}
              <span className="visually-hidden"> {shop.name}</span>
            </Button>
          </ListRow>
        ))}
      </ListCard>
      {dialog}
    </>
  );
}

function TaxDialog({ shop, onClose }: Closable & { shop: Shop }): ReactElement {
  const [draft, setDraft] = useState(() => taxDraftOf(t, shop.tax));
  return (
    <FormDialog
      title={t('Tax at {shop}', { shop: shop.name })}
      submitLabel={t('Save')}
      onSubmit={async () =>
        api('PATCH /api/shops/:shopId', { shopId: shop.id, body: { tax: taxOf(draft) } })
      }
      onClose={onClose}
    >
      <TaxFields draft={draft} onChange={setDraft} />
    </FormDialog>
  );
}
