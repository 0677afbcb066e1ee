import { useId, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { ChoiceGroup, ToggleGroup } from '#client/ui/fields/choice-group.tsx';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { allergenName, ALLERGENS } from '#shared/catalogue/allergens.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { MAX_DESCRIPTION_LENGTH } from '#shared/catalogue/limits.ts';
import { UNITS } from '#shared/catalogue/product.ts';
import { countCharacters } from '#shared/core/text.ts';
import { UNIT_WORDS } from '../wording.ts';
import { AllergenPreview } from './allergen-preview.tsx';
import { allergensOf, type Draft } from './draft.ts';
import { PictureField } from './picture-field.tsx';
import styles from './product-fields.module.css';
import { SecondTextFields } from './second-text-fields.tsx';

interface ProductFieldsProps {
  catalogue: Catalogue;
  draft: Draft;
  setDraft: Dispatch<SetStateAction<Draft>>;
  /** Says where the price holds, if that may be in doubt. */
  priceHint?: string;
  /** A unit is the same in every shop, so it cannot change beside one shop's price. */
  isUnitFixed?: boolean;
}

export function ProductFields(props: ProductFieldsProps): ReactElement {
  const { catalogue, draft, setDraft, priceHint = t('With tax'), isUnitFixed } = props;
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
      <div className={styles.pricing}>
        <TextField
          label={t('Price ({currency})', { currency: catalogue.currency.code })}
          hint={priceHint}
          inputMode="decimal"
          autoComplete="off"
          {...bind(form, 'price')}
        />
        <ChoiceGroup
          label={t('by what unit|Sold')}
          choices={(isUnitFixed ? [draft.unit] : UNITS).map((value) => ({
            value,
            label: t(UNIT_WORDS[value]),
          }))}
          hint={isUnitFixed ? t('Pick All shops to change this.') : undefined}
          value={draft.unit}
          onChange={(unit) => change({ unit })}
        />
      </div>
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
      <div className={styles.allergens}>
        <ToggleGroup
          label={t('Allergens')}
          choices={ALLERGENS.map((value) => ({ value, label: allergenName(t, value) }))}
          values={draft.commonAllergens}
          onChange={(commonAllergens) => change({ commonAllergens })}
        />
      </div>
      <TextField
        label={t('Other allergens')}
        hint={t('Separate them with commas.')}
        {...bind(form, 'otherAllergens')}
      />
      <TextField
        label={t('May contain')}
        hint={t('Traces, such as nuts.')}
        {...bind(form, 'traces')}
      />
      <AllergenPreview allergens={allergensOf(draft)} />
    </>
  );
}
