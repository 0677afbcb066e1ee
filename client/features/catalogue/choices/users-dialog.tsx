import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { t } from '#client/ui/language/t.ts';
import { idsOf, type Catalogue } from '#shared/catalogue/catalogue.ts';
import { changeSetUsers } from '#shared/catalogue/edit-option-sets.ts';
import type { OptionSet } from '#shared/catalogue/option-set.ts';
import { productsUsing } from '#shared/catalogue/product-choices.ts';
import { ProductPicker } from '../offers/product-picker.tsx';
import type { Save } from '../use-edits.ts';
import { setUsersEdit } from './edits.ts';

/** All of a large catalogue's ids would not fit in one request. */
const IDS_IN_REQUEST = 1000;

const inParts = (ids: string[]): string[][] =>
  ids.length > 0 ? [ids.slice(0, IDS_IN_REQUEST), ...inParts(ids.slice(IDS_IN_REQUEST))] : [];

interface UsersDialogProps extends Closable {
  catalogue: Catalogue;
  set: OptionSet;
  save: Save<Catalogue>;
}

/** Gives a set to many products at once. Only the ticks that were changed here are saved. */
export function UsersDialog({ catalogue, set, save, onClose }: UsersDialogProps): ReactElement {
  const [had] = useState(() => idsOf(productsUsing(catalogue, set.id)));
  const [ids, setIds] = useState(had);
  const [isFirst, setFirst] = useState(false);

  async function submit(): Promise<void> {
    const add = isFirst ? ids : ids.filter((id) => !had.includes(id));
    const remove = had.filter((id) => !ids.includes(id));
    // Tried first, so that a refusal leaves the ticks on the screen.
    changeSetUsers(catalogue, set.id, { add, remove });
    for (const part of inParts(add)) save(set.name, setUsersEdit(set.id, { add: part, isFirst }));
    for (const part of inParts(remove)) save(set.name, setUsersEdit(set.id, { remove: part }));
  }

  return (
    <FormDialog
      title={t('Which products have {name}?', { name: set.name })}
      submitLabel={t('Save')}
      onSubmit={submit}
      onClose={onClose}
    >
      <ProductPicker catalogue={catalogue} ids={ids} isInvalid={false} onChange={setIds} />
      {(catalogue.optionSets?.length ?? 0) > 1 && (
        <Checkbox
          label={t('Ask for this before their other choices')}
          checked={isFirst}
          onChange={setFirst}
        />
      )}
    </FormDialog>
  );
}
