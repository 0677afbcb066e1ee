import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api, ignoreMissing } from '#client/data/http.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import type { ApiToken, IssuedApiToken } from '#shared/identity/api-token.ts';

interface CreateProps extends Closable {
  onCreated: (issued: IssuedApiToken) => void;
}

export function CreateDialog({ onCreated, onClose }: CreateProps): ReactElement {
  return (
    <FormDialog
      title="Create an API token"
      submitLabel="Create"
      onSubmit={(read) => api('POST /api/tokens', { body: { name: read('name') } }).then(onCreated)}
      onClose={onClose}
    >
      <TextField
        label="Name"
        name="name"
        hint="What will use it, such as “Till” or “Menu script”."
        autoComplete="off"
        dir="auto"
        data-autofocus
        required
      />
    </FormDialog>
  );
}

interface RevokeProps extends Closable {
  token: ApiToken;
}

export function RevokeDialog({ token, onClose }: RevokeProps): ReactElement {
  return (
    <FormDialog
      title="Revoke this token?"
      submitLabel="Revoke"
      isDangerous
      onSubmit={() =>
        api('DELETE /api/tokens/:tokenId', { tokenId: token.id }).catch(ignoreMissing)
      }
      onClose={onClose}
    >
      <p>
        Any program that uses <strong dir="auto">{token.name}</strong> loses its access at once.
        This cannot be undone.
      </p>
    </FormDialog>
  );
}
