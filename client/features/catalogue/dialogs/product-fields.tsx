import { useId, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { MAX_DESCRIPTION_LENGTH } from '#shared/catalogue/limits.ts';
import type { Unit } from '#shared/catalogue/product.ts';
import { countCharacters } from '#shared/core/text.ts';
import { AllergenFields } from './allergen-fields.tsx';
import type { Draft } from './draft.ts';
import { NoticeField } from './notice-field.tsx';
import { PictureField } from './picture-field.tsx';
import { PriceFields } from './price-fields.tsx';
import { ProductChoiceFields } from './product-choice-fields.tsx';
import { SecondTextFields } from './second-text-fields.tsx';
import { TaxRateField } from './tax-rate-field.tsx';

interface ProductFieldsProps {
  catalogue: Catalogue;
  draft: Draft;
  setDraft: Dispatch<SetStateAction<Draft>>;
  priceHint: string;
  /** The price is one shop's, so what all shops share is not worked out from it. */
  isShopPrice?: boolean;
  savedUnit?: Unit;
  onNewSet: () => void;
}

export function ProductFields(props: ProductFieldsProps): ReactElement {
  const { catalogue, draft, setDraft, priceHint, isShopPrice, savedUnit, onNewSet } = props;
  const groupsId = useId();
  const change = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));
  const form: Form<Draft> = { fields: draft, change, isInvalid: () => false };

  return (
    <>
      <TextField label={t('Name')} autoComplete="off" data-autofocus {...bind(form, 'name')} />
      <TextField
        label={t('Group')}
        placeholder={t('Choose one, or type a new one')}
        list={groupsId}
        {...bind(form, 'group')}
      />
      <datalist id={groupsId}>
        {catalogue.groups.map((group) => (
          <option key={group}>{group}</option>
        ))}
      </datalist>
      <PriceFields {...{ catalogue, draft, change, priceHint, isShopPrice, savedUnit }} />
      <ProductChoiceFields {...{ catalogue, draft, change, isShopPrice, onNewSet }} />
      <TaxRateField taxRate={draft.taxRate} onChange={(taxRate) => change({ taxRate })} />
      <NoticeField text={draft.noticeDays} onChange={(noticeDays) => change({ noticeDays })} />
      <PictureField image={draft.image} onChange={(image) => change({ image })} />
      <TextArea
        label={t('Description')}
        rows={2}
        count={{ used: countCharacters(draft.description), limit: MAX_DESCRIPTION_LENGTH }}
        {...bind(form, 'description')}
      />
      <SecondTextFields
        texts={draft.secondTexts}
        onChange={(secondTexts) => change({ secondTexts })}
      />
      <AllergenFields {...{ draft, change }} />
    </>
  );
}
