import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api, ignoreMissing } from '#client/data/http.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import type { Layout } from '#shared/layouts/layout.ts';
import { LayoutUses } from '../layout-uses.tsx';

interface LayoutDialogProps extends Closable {
  layout: Layout;
}

function NameField({ name }: { name: string }): ReactElement {
  return (
    <TextField
      label={t('Name')}
      name="name"
      defaultValue={name}
      autoComplete="off"
      required
      data-autofocus
    />
  );
}

export function RenameDialog({ layout, onClose }: LayoutDialogProps): ReactElement {
  return (
    <FormDialog
      title={t('Rename layout')}
      submitLabel={t('Save')}
      onClose={onClose}
      onSubmit={(read) =>
        api('PATCH /api/layouts/:layoutId', { layoutId: layout.id, body: { name: read('name') } })
      }
    >
      <NameField name={layout.name} />
    </FormDialog>
  );
}

export function DuplicateDialog({ layout, onClose }: LayoutDialogProps): ReactElement {
  const { orientation, zones, strip } = layout;
  const toast = useToast();

  async function duplicate(name: string): Promise<void> {
    await api('POST /api/layouts', { body: { name, orientation, zones, strip } });
    toast({ text: t('Added the layout “{name}”', { name }) });
  }

  return (
    <FormDialog
      title={t('Duplicate layout')}
      submitLabel={t('Duplicate')}
      onClose={onClose}
      onSubmit={(read) => duplicate(read('name'))}
    >
      <NameField name={t('{name} (copy)', { name: layout.name })} />
    </FormDialog>
  );
}

export function RemoveDialog({ layout: { id, name }, onClose }: LayoutDialogProps): ReactElement {
  const toast = useToast();

  async function remove(): Promise<void> {
    await api('DELETE /api/layouts/:layoutId', { layoutId: id }).catch(ignoreMissing);
    toast({ text: t('Removed the layout “{name}”', { name }) });
  }

  return (
    <FormDialog
      title={t('Remove this layout?')}
      submitLabel={t('Remove')}
      isDangerous
      onClose={onClose}
      onSubmit={remove}
    >
      <p>{t('“{name}” will be removed. Its feeds stay as they are.', { name })}</p>
      <p className="note">
        <LayoutUses layoutId={id} />
      </p>
    </FormDialog>
  );
}
