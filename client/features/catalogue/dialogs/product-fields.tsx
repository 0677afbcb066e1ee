import { useId, type Dispatch, type ReactElement, type SetStateAction } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { ChoiceGroup, ToggleGroup } from '#client/ui/fields/choice-group.tsx';
import { TextArea, TextField } from '#client/ui/fields/text-field.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { MAX_DESCRIPTION_LENGTH } from '#shared/catalogue/limits.ts';
import { UNITS } from '#shared/catalogue/product.ts';
import { countCharacters } from '#shared/core/text.ts';
import { UNIT_WORDS } from '../wording.ts';
import { COMMON_ALLERGENS, type Draft } from './draft.ts';
import { PictureField } from './picture-field.tsx';
import styles from './product-fields.module.css';

const UNIT_CHOICES = UNITS.map((value) => ({ value, label: UNIT_WORDS[value] }));
const ALLERGEN_CHOICES = COMMON_ALLERGENS.map((value) => ({ value, label: value }));

interface ProductFieldsProps {
  catalogue: Catalogue;
  draft: Draft;
  setDraft: Dispatch<SetStateAction<Draft>>;
  /** Says where the price holds, if that may be in doubt. */
  priceScope?: string;
  /** A unit is the same in every shop, so it cannot change beside one shop's price. */
  isUnitFixed?: boolean;
}

export function ProductFields(props: ProductFieldsProps): ReactElement {
  const { catalogue, draft, setDraft, priceScope, isUnitFixed } = props;
  const groupsId = useId();
  const change = (changes: Partial<Draft>): void => setDraft((old) => ({ ...old, ...changes }));
  const form: Form<Draft> = { fields: draft, change, isInvalid: () => false };

  return (
    <>
      <TextField label="Name" autoComplete="off" data-autofocus {...bind(form, 'name')} />
      <TextField
        label="Group"
        placeholder="Choose one, or type a new one"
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
          label={`Price (${catalogue.currency.code})`}
          hint={priceScope ? `With tax, ${priceScope}` : 'With tax'}
          inputMode="decimal"
          autoComplete="off"
          {...bind(form, 'price')}
        />
        <ChoiceGroup
          label="Sold"
          choices={UNIT_CHOICES.filter(({ value }) => !isUnitFixed || value === draft.unit)}
          hint={isUnitFixed ? 'Pick All shops to change this.' : undefined}
          value={draft.unit}
          onChange={(unit) => change({ unit })}
        />
      </div>
      <PictureField image={draft.image} onChange={(image) => change({ image })} />
      <TextArea
        label="Description"
        rows={2}
        count={{ used: countCharacters(draft.description), limit: MAX_DESCRIPTION_LENGTH }}
        {...bind(form, 'description')}
      />
      <div className={styles.allergens}>
        <ToggleGroup
          label="Allergens"
          choices={ALLERGEN_CHOICES}
          values={draft.commonAllergens}
          onChange={(commonAllergens) => change({ commonAllergens })}
        />
      </div>
      <TextField
        label="Other allergens"
        hint="Separate them with commas."
        {...bind(form, 'otherAllergens')}
      />
      <TextField label="May contain" hint="Traces, such as nuts." {...bind(form, 'traces')} />
    </>
  );
}
