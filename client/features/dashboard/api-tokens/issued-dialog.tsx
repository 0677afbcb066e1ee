import type { ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import type { IssuedApiToken } from '#shared/identity/api-token.ts';

export function IssuedDialog({
  issued,
  onClose,
}: Closable & { issued: IssuedApiToken }): ReactElement {
  const snippets = {
    Token: issued.token,
    'Test command': `curl -H "Authorization: Bearer ${issued.token}" ${location.origin}/api/feeds`,
  };
  return (
    <SecretDialog title="Your new token" snippets={snippets} onClose={onClose}>
      Copy it now: it is shown only this once. Anyone who has it can change your content and
      screens.
    </SecretDialog>
  );
}
