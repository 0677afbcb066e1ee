import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import { useDialog, type OpenDialog } from '#client/common/forms/use-dialog.tsx';
import { agoInWords } from '#client/data/fleet/fleet-words.ts';
import { api, ignoreMissing } from '#client/data/http.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { ApiToken, IssuedApiToken } from '#shared/identity/api-token.ts';

function historyOf({ createdAt, lastUsedAt }: ApiToken, now: number): string {
  const use = lastUsedAt ? `Last used ${agoInWords(lastUsedAt, now)}` : 'Never used';
  return `Created ${agoInWords(createdAt, now)} · ${use}`;
}

export function ApiTokens(): ReactElement {
  const now = useNow();
  const { data: tokens, error, reload } = useApi('GET /api/tokens');
  // Even a dialog that showed an error may have made or revoked a token.
  const [dialog, open] = useDialog(reload);

  return (
    <>
      <ListCard
        title="API tokens"
        aside={
          <Button icon={Plus} disabled={!tokens} onClick={() => open(CreateDialog, { open })}>
            Create token
          </Button>
        }
        footer={
          <>
            {error && <Message tone="error">{error}</Message>}
            <p className="note">
              A token lets a program, such as your till, change your content, prices and screens,
              handle orders and read your sales. Its developer will want the{' '}
              <a href="/api/openapi.json" target="_blank" rel="noreferrer">
                OpenAPI document
              </a>
              .
            </p>
          </>
        }
      >
        {tokens?.map((token) => (
          <ListRow key={token.id} name={token.name} detail={historyOf(token, now)}>
            <Button
              aria-label={`Revoke ${token.name}`}
              onClick={() => open(RevokeDialog, { token })}
            >
              Revoke
            </Button>
          </ListRow>
        ))}
      </ListCard>
      {dialog}
    </>
  );
}

function IssuedDialog({ token, onClose }: Closable & IssuedApiToken): ReactElement {
  const snippets = {
    Token: token,
    'Test command': `curl -H "Authorization: Bearer ${token}" ${location.origin}/api/feeds`,
  };
  return (
    <SecretDialog title="Your new token" snippets={snippets} onClose={onClose}>
      Copy it now: it is shown only this once. Anyone who has it can change your content and
      screens.
    </SecretDialog>
  );
}

function CreateDialog({ open, onClose }: Closable & { open: OpenDialog }): ReactElement {
  const create = async (name: string): Promise<void> =>
    open(IssuedDialog, await api('POST /api/tokens', { body: { name } }));
  return (
    <FormDialog
      title="Create an API token"
      submitLabel="Create"
      onSubmit={(read) => create(read('name'))}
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

function RevokeDialog({ token, onClose }: Closable & { token: ApiToken }): ReactElement {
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
