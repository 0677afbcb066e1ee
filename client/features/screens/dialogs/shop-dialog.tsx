import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { taxDraftOf, taxOf } from '#client/common/tax/tax-draft.ts';
import { TaxFields } from '#client/common/tax/tax-fields.tsx';
import { api } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { TimeZoneField, zoneLabel } from '#client/ui/fields/time-zone-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Shop, ShopLanguages } from '#shared/screens/shop.ts';
import { periodsOf, setsOf, USUAL_TIMES } from '../hours/hour-sets.ts';
import { HoursEditor } from '../hours/hours-editor.tsx';
import { changesTo } from './changes-to.ts';
import { LanguageFields } from './language-fields.tsx';

const USUAL_WEEK = [{ weekdays: [1, 2, 3, 4, 5], times: [USUAL_TIMES] }];

export function ShopDialog({ shop, onClose }: Closable & { shop?: Shop }): ReactElement {
  const { timeZone: businessZone, isSelling, hasProducts } = useUser();
  const ownZone =
    shop && (shop.hasOwnTimeZone ?? shop.timeZone !== businessZone) ? shop.timeZone : null;
  const [followsBusiness, setFollowsBusiness] = useState(ownZone === null);
  const [languages, setLanguages] = useState<ShopLanguages>({
    language: shop?.language ?? null,
    secondLanguage: shop?.secondLanguage ?? null,
  });
  const hours = shop?.openingHours;
  const [opening, setOpening] = useState<'always' | 'weekly'>(hours ? 'weekly' : 'always');
  const [sets, setSets] = useState(hours ? setsOf(hours) : USUAL_WEEK);
  const [tax, setTax] = useState(() => taxDraftOf(t, shop?.tax));

  async function save(read: ReadField): Promise<unknown> {
    const settings = {
      name: read('name'),
      timeZone: followsBusiness ? null : read('timeZone'),
      ...languages,
      openingHours: opening === 'weekly' ? periodsOf(sets) : null,
      tax: taxOf(tax),
    };
    if (!shop) return api('POST /api/shops', { body: settings });
    // As the form had them when it opened, so that hours which were not touched are not sent.
    const openingHours = hours && periodsOf(setsOf(hours));
    const before = { ...shop, timeZone: ownZone, openingHours };
    return api('PATCH /api/shops/:shopId', { shopId: shop.id, body: changesTo(before, settings) });
  }

  return (
    <FormDialog
      title={t(shop ? 'Edit shop' : 'Add a shop')}
      submitLabel={t('Save')}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        name="name"
        defaultValue={shop?.name}
        autoComplete="off"
        data-autofocus={shop ? undefined : true}
      />
      <LanguageFields value={languages} onChange={setLanguages} />
      <Checkbox
        label={t('Follow the business’s time zone ({zone})', { zone: zoneLabel(businessZone) })}
        checked={followsBusiness}
        onChange={setFollowsBusiness}
      />
      {!followsBusiness && <TimeZoneField current={ownZone ?? businessZone} />}
      <ChoiceGroup
        label={t('Opening hours')}
        hint={t(
          'While the shop is closed, its screens can go dark or be switched off with no alert.',
        )}
        choices={[
          { value: 'always', label: t('Always open') },
          { value: 'weekly', label: t('Set hours') },
        ]}
        value={opening}
        onChange={setOpening}
      />
      {opening === 'weekly' && <HoursEditor sets={sets} onChange={setSets} />}
      {(isSelling || hasProducts || shop?.tax) && <TaxFields draft={tax} onChange={setTax} />}
    </FormDialog>
  );
}
