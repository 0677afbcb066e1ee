import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { t } from '#client/ui/language/t.ts';
import { useScreensPage } from '../page-context.ts';
import { LinkDialog } from './action-dialogs.tsx';
import { useNewScreen, type Place } from './new-screen.tsx';

/** Adds a screen that shows no code, and leads to its link. */
export function SecretLinkDialog({ onClose, ...place }: Closable & Place): ReactElement {
  const { open } = useScreensPage();
  const { fields, readScreen } = useNewScreen(place);

  async function add(read: ReadField): Promise<void> {
    const screen = readScreen(read);
    const reply = await api('POST /api/screens', { body: screen });
    if ('link' in reply) open(LinkDialog, { name: screen.name, link: reply.link });
  }

  return (
    <FormDialog
      title={t('Use a secret link')}
      submitLabel={t('Create link')}
      onSubmit={add}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}
