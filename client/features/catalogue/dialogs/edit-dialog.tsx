import { Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { useRequireSaved } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { Difference } from '../wording.ts';

interface Editing {
  /** A colleague has removed it, so saving adds it again. */
  isGone: boolean;
  /** This form's own change may be heard before its reply, and is no news. */
  isSaving: boolean;
  setSaving: (isSaving: boolean) => void;
  isRemoving: boolean;
  setRemoving: (isRemoving: boolean) => void;
}

export function useEditing(isInCatalogue: boolean): Editing {
  const [isSaving, setSaving] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  return { isGone: !isInCatalogue && !isRemoving, isSaving, setSaving, isRemoving, setRemoving };
}

interface EditDialogProps extends Closable {
  editing: Editing;
  name: string;
  words: Record<'title' | 'remove' | 'gone', string>;
  /** What a colleague has changed since the form opened. */
  news: Difference[];
  /** Of removing it. */
  consequences: ReactNode;
  onSave: () => Promise<unknown>;
  onRemove: () => Promise<unknown>;
  children: ReactNode;
}

/** The form of a product or a set, which a colleague may change or remove while it is open. */
export function EditDialog(props: EditDialogProps): ReactElement {
  const { name, words, news, consequences, onSave, onRemove, onClose, children } = props;
  const { isGone, setSaving, isRemoving, setRemoving } = props.editing;
  const requireSaved = useRequireSaved();
  const changes = news.map(({ label, to }) => t('{label}: {value}', { label, value: to }));

  async function save(): Promise<void> {
    requireSaved();
    setSaving(true);
    try {
      await onSave();
    } catch (error) {
      setSaving(false);
      throw error;
    }
  }

  return (
    <>
      <FormDialog
        title={words.title}
        submitLabel={isGone ? t('Add it again') : t('Save')}
        onSubmit={save}
        onClose={onClose}
      >
        {children}
        <div hidden={isGone}>
          <Button icon={Trash2} onClick={() => setRemoving(true)}>
            {words.remove}
          </Button>
        </div>
        {/* Last, so that they never push Remove to where Save was. */}
        {isGone && <Message tone="warning">{words.gone}</Message>}
        {!isGone && changes.length > 0 && (
          <Message tone="warning">
            {t('Saved since you opened this form – {changes}', { changes: changes.join(' · ') })}
          </Message>
        )}
      </FormDialog>
      {isRemoving && (
        <FormDialog
          title={t('Remove {name}?', { name })}
          submitLabel={t('Remove')}
          isDangerous
          onSubmit={() => onRemove().then(onClose)}
          onClose={() => setRemoving(false)}
        >
          {consequences}
        </FormDialog>
      )}
    </>
  );
}
