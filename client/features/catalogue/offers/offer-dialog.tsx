import { nanoid } from 'nanoid';
import { useCallback, useMemo, useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { scheduleFaultOf } from '#client/common/schedule/schedule-faults.ts';
import { ScheduleFields } from '#client/common/schedule/schedule-fields.tsx';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { useUser } from '#client/data/session/session.ts';
import { useNow } from '#client/data/use-now.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { requireOffer } from '#shared/catalogue/edit-offers.ts';
import { offerName } from '#shared/catalogue/offer-words.ts';
import type { Offer } from '#shared/catalogue/offer.ts';
import { MAX_NAME_LENGTH } from '#shared/core/name.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { allAtOnce } from '#shared/core/steps.ts';
import { requirePriceable } from '#shared/orders/priceable.ts';
import type { Shop } from '#shared/screens/shop.ts';
import { useCatalogue } from '../catalogue-workspace.tsx';
import { blankDraft, changesOf, draftOf, faultOf, type OfferDraft } from './draft.ts';
import { newOfferEdit, offerEdit } from './edits.ts';
import { ShopFields, TermsFields } from './offer-fields.tsx';
import { ProductPicker } from './product-picker.tsx';
import { shopsOf, zonesOf } from './standing.ts';

interface OfferDialogProps extends Closable {
  /** As it was when the form opened. Absent for a new one. */
  offer?: Offer;
  /** The form opens without the offer's end. */
  isRerun?: boolean;
  shops: Shop[];
}

export function OfferDialog({ offer, isRerun, shops, onClose }: OfferDialogProps): ReactElement {
  const { catalogue, save, shopChoice } = useCatalogue();
  const { currency, products } = catalogue;
  const usualZone = useUser().timeZone;
  const zoneOf = (shopIds?: string[]): string => shopsOf(shopIds, shops)[0]?.timeZone ?? usualZone;
  const [firstZone] = useState(() => zoneOf(offer?.shopIds));
  const [initial] = useState(() =>
    offer ? draftOf(offer, currency, firstZone) : blankDraft(shopChoice.chosen?.id),
  );
  const [typed, setTyped] = useState(
    isRerun ? { ...initial, hasEnd: false, endDate: '', endTime: '' } : initial,
  );
  const [newId] = useState(nanoid);
  const [hasTried, setTried] = useState(false);
  const now = useNow();

  // A colleague may remove a product or a shop while the form is open.
  const productIds = useMemo(() => {
    const known = new Set(products.map(({ id }) => id));
    return typed.productIds.filter((id) => known.has(id));
  }, [products, typed.productIds]);
  const shopIds = typed.shopIds.filter((id) => shops.some((shop) => shop.id === id));
  const fields = { ...typed, productIds, shopIds };
  const where = fields.isEverywhere ? undefined : shopIds;
  const timeZone = zoneOf(where);
  const live = catalogue.offers?.find(({ id }) => id === offer?.id);

  const status = live?.isPaused ? 'paused' : 'active';
  const schedule = { subject: 'offer', status, initial, fields, timeZone } as const;
  const fault = faultOf(fields, currency) ?? scheduleFaultOf(schedule, timeZone, now);
  const form: Form<OfferDraft> = {
    fields,
    change: (changes) => setTyped((old) => ({ ...old, ...changes })),
    isInvalid: (name) => hasTried && fault?.field === name,
  };
  const choose = useCallback(
    (ids: string[]) => setTyped((old) => ({ ...old, productIds: ids })),
    [],
  );

  async function submit(): Promise<void> {
    setTried(true);
    if (fault) throw new Refusal('invalid-input', fault.message);
    const id = live?.id ?? newId;
    const before = live && { draft: initial, timeZone: firstZone };
    const changes = changesOf(fields, currency, timeZone, before);
    const expected = { currency: currency.code };
    const edit = live
      ? offerEdit(id, changes, expected)
      : newOfferEdit(id, { ...changes, productIds }, expected);
    // Tried here first, so that a refusal leaves the form open with all that was typed.
    const edited = edit.apply(catalogue, id);
    const saved = requireOffer(edited, id);
    allAtOnce(requirePriceable(saved, edited.offers, now));
    save(offerName(saved, products), edit);
  }

  const addLabel = offer ? t('Add it again') : t('Add offer');
  return (
    <FormDialog
      title={offer ? t('Edit offer') : t('Add an offer')}
      submitLabel={live ? t('Save') : addLabel}
      onSubmit={submit}
      onClose={onClose}
    >
      <ProductPicker
        catalogue={catalogue}
        ids={productIds}
        isInvalid={form.isInvalid('productIds')}
        onChange={choose}
      />
      <TermsFields {...{ form, catalogue }} shops={shopsOf(where, shops)} />
      <TextField
        label={t('Name (optional)')}
        hint={t('Customers see it. For example: Happy hour.')}
        dir="auto"
        {...bind(form, 'name', MAX_NAME_LENGTH)}
      />
      <ShopFields {...{ form, shops }} />
      <ScheduleFields form={form} draft={schedule} now={now} />
      {zonesOf(shopsOf(where, shops)).length > 1 &&
        (fields.scheduleType !== 'now' || fields.hasEnd) && (
          <Message tone="info">
            {t(
              'Each shop starts the offer by its own clock. An end date is one moment for all, by the clock of {shop}.',
              { shop: shopsOf(where, shops)[0]?.name ?? '' },
            )}
          </Message>
        )}
      {offer && !live && (
        <Message tone="warning">{t('Someone else has removed this offer.')}</Message>
      )}
      {live && JSON.stringify(live) !== JSON.stringify(offer) && (
        <Message tone="warning">
          {t(
            'Someone else has changed this offer. Saving changes only what you have changed here.',
          )}
        </Message>
      )}
    </FormDialog>
  );
}
