import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import { agoInWords } from '#client/data/fleet/fleet-words.ts';
import { api, ignoreMissing } from '#client/data/http.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { ApiToken, IssuedApiToken } from '#shared/identity/api-token.ts';
import styles from './api-tokens.module.css';

function historyOf({ createdAt, lastUsedAt }: ApiToken, now: number): string {
  const use = lastUsedAt ? `Last used ${agoInWords(lastUsedAt, now)}` : 'Never used';
  return `Created ${agoInWords(createdAt, now)} · ${use}`;
}

export function ApiTokens(): ReactElement {
  const now = useNow();
  const { data: tokens, error, reload } = useApi('GET /api/tokens');
  const [isCreating, setCreating] = useState(false);
  const [issued, setIssued] = useState<IssuedApiToken>();
  const [revoking, setRevoking] = useState<ApiToken>();

  // Even a dialog that showed an error may have made or revoked a token.
  function close(): void {
    setCreating(false);
    setRevoking(undefined);
    reload();
  }

  return (
    <>
      <ListCard
        title="API tokens"
        aside={
          <Button icon={Plus} disabled={!tokens} onClick={() => setCreating(true)}>
            Create token
          </Button>
        }
        footer={
          <>
            {error && <Message tone="error">{error}</Message>}
            <p className={styles.note}>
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
            <Button aria-label={`Revoke ${token.name}`} onClick={() => setRevoking(token)}>
              Revoke
            </Button>
          </ListRow>
        ))}
      </ListCard>
      {isCreating && <CreateDialog onCreated={setIssued} onClose={close} />}
      {issued && !isCreating && (
        <IssuedDialog issued={issued} onClose={() => setIssued(undefined)} />
      )}
      {revoking && <RevokeDialog token={revoking} onClose={close} />}
    </>
  );
}

function IssuedDialog({ issued, onClose }: Closable & { issued: IssuedApiToken }): ReactElement {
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

interface CreateProps extends Closable {
  onCreated: (issued: IssuedApiToken) => void;
}

function CreateDialog({ onCreated, onClose }: CreateProps): ReactElement {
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

function RevokeDialog({ token, onClose }: RevokeProps): ReactElement {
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
