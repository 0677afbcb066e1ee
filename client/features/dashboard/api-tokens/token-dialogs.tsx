import type { ReactElement } from 'react';
import { request, requestRemoval } from '#client/data/http.ts';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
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
      onSubmit={async (read) =>
        onCreated(await request('POST', '/api/tokens', { name: read('name') }))
      }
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
      onSubmit={() => requestRemoval(`/api/tokens/${token.id}`)}
      onClose={onClose}
    >
      <p>
        Any program that uses <strong dir="auto">{token.name}</strong> loses its access at once.
        This cannot be undone.
      </p>
    </FormDialog>
  );
}
