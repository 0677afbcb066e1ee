import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { allergenList } from '#shared/catalogue/allergen-codes.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import type { CatalogueOptionSet } from '#shared/catalogue/option-set.ts';
import { productsUsing } from '#shared/catalogue/product-choices.ts';
import { EditDialog, useEditing } from '../dialogs/edit-dialog.tsx';
import { differences } from '../wording.ts';
import { newSetDraft, rebasedSet, setDetailsOf, setDraftOf, type SetDraft } from './set-draft.ts';
import { SetFields } from './set-fields.tsx';
import { StartingPoints } from './starting-points.tsx';
import { namesInWords, setFacts } from './wording.ts';

interface AddSetDialogProps extends Closable {
  catalogue: Catalogue;
  start?: SetDraft;
  onAdded: (setId: string) => void;
}

export function AddSetDialog(props: AddSetDialogProps): ReactElement {
  const { catalogue, start, onAdded, onClose } = props;
  const { currency } = catalogue;
  const [draft, setDraft] = useState(start ?? newSetDraft);
  // A starting point replaces everything, so it is no longer offered once there is work to lose.
  const [isEdited, setEdited] = useState(false);

  function change(changes: Partial<SetDraft>): void {
    setEdited(true);
    setDraft((old) => ({ ...old, ...changes }));
  }

  async function add(): Promise<void> {
    onAdded((await api('POST /api/option-sets', { body: setDetailsOf(draft, currency) })).id);
  }

  return (
    <FormDialog
      title={t('Add a set of choices')}
      submitLabel={t('Add set')}
      onSubmit={add}
      onClose={onClose}
    >
      {!start && <StartingPoints isDisabled={isEdited} onPick={setDraft} />}
      <SetFields {...{ draft, change, currency }} />
    </FormDialog>
  );
}

interface EditSetDialogProps extends Closable {
  catalogue: Catalogue;
  set: CatalogueOptionSet;
}

export function EditSetDialog({ catalogue, onClose, ...opened }: EditSetDialogProps): ReactElement {
  const { currency } = catalogue;
  const [seen, setSeen] = useState({ set: opened.set, draft: setDraftOf(opened.set, currency) });
  const [draft, setDraft] = useState(seen.draft);
  const { set } = seen;

  const live = catalogue.optionSets?.find(({ id }) => id === set.id);
  const editing = useEditing(live !== undefined);
  const { isGone, isSaving } = editing;
  if (live && live.version !== set.version && !isSaving) {
    const fresh = setDraftOf(live, currency);
    setSeen({ set: live, draft: fresh });
    setDraft(rebasedSet(draft, seen.draft, fresh));
  }
  const change = (changes: Partial<SetDraft>): void => setDraft((old) => ({ ...old, ...changes }));

  async function save(): Promise<unknown> {
    if (isGone) return api('POST /api/option-sets', { body: setDetailsOf(draft, currency) });
    // This page may not have heard of a colleague's change yet.
    const body = { ...setDetailsOf(draft, currency, set), expected: { version: set.version } };
    return api('PATCH /api/option-sets/:setId', { setId: set.id, body });
  }

  return (
    <EditDialog
      {...{ editing, onClose }}
      name={set.name}
      words={{
        title: t('Edit set of choices'),
        remove: t('Remove set'),
        gone: t('Someone else has removed this set.'),
      }}
      news={differences(setFacts(opened.set, currency), setFacts(set, currency))}
      consequences={<Consequences {...{ catalogue, set }} />}
      onSave={save}
      onRemove={() => api('DELETE /api/option-sets/:setId', { setId: set.id })}
    >
      <SetFields {...{ draft, change, currency }} />
    </EditDialog>
  );
}

function Consequences({ catalogue, set }: Omit<EditSetDialogProps, 'onClose'>): ReactElement {
  const users = productsUsing(catalogue, set.id);
  if (users.length === 0) return <p>{t('No product uses it.')}</p>;
  const allergens = allergenList(t, [...new Set(set.choices.flatMap((each) => each.allergens))]);
  return (
    <>
      <p>
        {t('The choices and their surcharges are taken off {names}. Past orders keep theirs.', {
          names: namesInWords(users),
        })}
      </p>
      {allergens && (
        <Message tone="warning">
          {t('Its allergens go with it: {allergens}. Add any that still apply to the products.', {
            allergens,
          })}
        </Message>
      )}
    </>
  );
}
