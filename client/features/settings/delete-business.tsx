import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { ResetLinkButton } from '#client/common/forms/reset-link-button.tsx';
import { useDialog } from '#client/common/forms/use-dialog.tsx';
import { useSession, useUser } from '#client/data/session/session.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { PasswordField, TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { ListCard } from '#client/ui/layout/list-card.tsx';
import { useBusinessDownload } from './download-business.tsx';

export function DeleteBusiness(): ReactElement {
  const [dialog, open] = useDialog();
  return (
    <>
      <ListCard
        title={t('Delete this business')}
        aside={<Button onClick={() => open(DeleteDialog, {})}>{t('Delete business')}</Button>}
        footer={
          <p className="note">
            {t('Deletes your account, your staff’s, and all content and uploads.')}
          </p>
        }
      />
      {dialog}
    </>
  );
}

function DeleteDialog({ onClose }: Closable): ReactElement {
  const { send } = useSession();
  const { businessName, email, hasPassword } = useUser();
  const [download, outcome] = useBusinessDownload(t('Download a copy first'));
  const remove = (read: ReadField): Promise<void> =>
    send('DELETE /api/business', {
      body: {
        businessName: read('businessName'),
        password: hasPassword ? read('password') : undefined,
      },
    });

  return (
    <FormDialog
      title={t('Delete this business?')}
      submitLabel={t('Delete everything')}
      isDangerous
      onSubmit={remove}
      onClose={onClose}
    >
      <p>
        {t(
          'Your account, your staff’s, and all content and uploads are deleted, and your screens stop. The name, and its display address, become free for anyone to take. This cannot be undone.',
        )}{' '}
        {t('Backups may keep a copy for longer.')}
      </p>
      {download}
      {outcome}
      <TextField
        label={t('Business name')}
        name="businessName"
        hint={t('Type “{businessName}” to confirm.', { businessName })}
        autoComplete="off"
        dir="auto"
        data-autofocus
        required
      />
      {hasPassword && (
        <PasswordField
          label={t('Password')}
          name="password"
          autoComplete="current-password"
          required
        />
      )}
      {hasPassword && <ResetLinkButton email={email} />}
    </FormDialog>
  );
}
