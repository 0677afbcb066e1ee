import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { SecretDialog } from '#client/common/forms/secret-dialog.tsx';
import { useDialog, type OpenDialog } from '#client/common/forms/use-dialog.tsx';
import { api, ignoreMissing } from '#client/data/http.ts';
import { useSelling } from '#client/data/selling.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { ListCard, ListRow } from '#client/ui/layout/list-card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { ApiToken, IssuedApiToken } from '#shared/identity/api-token.ts';
import { agoInWords } from '#shared/schedule/span-words.ts';

function historyOf({ createdAt, lastUsedAt }: ApiToken, now: number): string {
  const ago = (time: ApiToken['createdAt']): string =>
    agoInWords(t, now - new Date(time).getTime());
  return lastUsedAt
    ? t('Created {created} · Last used {used}', { created: ago(createdAt), used: ago(lastUsedAt) })
    : t('Created {created} · Never used', { created: ago(createdAt) });
}

export function ApiTokens(): ReactElement {
  const now = useNow();
  const isSelling = useSelling();
  const { data: tokens, error, reload } = useApi('GET /api/tokens');
  // Even a dialog that showed an error may have made or revoked a token.
  const [dialog, open] = useDialog(reload);

  return (
    <>
      <ListCard
        title={t('API tokens')}
        aside={
          <Button icon={Plus} disabled={!tokens} onClick={() => open(CreateDialog, { open })}>
            {t('Create token')}
          </Button>
        }
        footer={
          <>
            {error && <Message tone="error">{error}</Message>}
            <p className="note">
              {rich(
                isSelling
                  ? 'A token lets a program, such as your till, change your content, prices and screens, handle orders and read your sales. Its developer will want the <a>OpenAPI document</a>.'
                  : 'A token lets a program change your content and screens. Its developer will want the <a>OpenAPI document</a>.',
                {
                  a: (text) => (
                    <a href="/api/openapi.json" target="_blank" rel="noreferrer">
                      {text}
                    </a>
                  ),
                },
              )}
            </p>
          </>
        }
      >
        {tokens?.map((token) => (
          <ListRow key={token.id} name={token.name} detail={historyOf(token, now)}>
            <Button
              aria-label={t('Revoke {name}', { name: token.name })}
              onClick={() => open(RevokeDialog, { token })}
            >
              {t('Revoke')}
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
    <SecretDialog title={t('Your new token')} snippets={snippets} onClose={onClose}>
      {t(
        'Copy it now: it is shown only this once. Anyone who has it can change your content and screens.',
      )}
    </SecretDialog>
  );
}

function CreateDialog({ open, onClose }: Closable & { open: OpenDialog }): ReactElement {
  const create = async (name: string): Promise<void> =>
    open(IssuedDialog, await api('POST /api/tokens', { body: { name } }));
  return (
    <FormDialog
      title={t('Create an API token')}
      submitLabel={t('Create')}
      onSubmit={(read) => create(read('name'))}
      onClose={onClose}
    >
      <TextField
        label={t('Name')}
        name="name"
        hint={t('What will use it, such as “Till” or “Menu script”.')}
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
      title={t('Revoke this token?')}
      submitLabel={t('Revoke')}
      isDangerous
      onSubmit={() =>
        api('DELETE /api/tokens/:tokenId', { tokenId: token.id }).catch(ignoreMissing)
      }
      onClose={onClose}
    >
      <p>
        {rich(
          'Any program that uses <b>{name}</b> loses its access at once. This cannot be undone.',
          { name: token.name, b: (text) => <strong dir="auto">{text}</strong> },
        )}
      </p>
    </FormDialog>
  );
}
