import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import type { LiveSurvey } from '#client/data/fleet/fleet.ts';
import { api } from '#client/data/http.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { TextArea } from '#client/ui/fields/text-field.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Screen } from '#shared/screens/screen.ts';
import type { DialogProps } from '../task.ts';
import styles from './dialogs.module.css';

export function RenewLinkDialog({
  screen,
  survey,
  begin,
  onClose,
}: DialogProps & { screen: Screen }): ReactElement {
  async function renew(): Promise<void> {
    const { link } = await api('POST /api/screens/:screenId/link', { screenId: screen.id });
    begin({ kind: 'show-link', name: screen.name, link });
  }
  return (
    <FormDialog
      title="New secret link"
      submitLabel="Create link"
      isDangerous
      onSubmit={renew}
      onClose={onClose}
    >
      <p>
        <strong dir="auto">{screen.name}</strong> {cutOffInWords(screen, survey)} It will need the
        new link, and any earlier one stops working.
      </p>
    </FormDialog>
  );
}

export function LinkDialog({
  name,
  link,
  onClose,
}: Closable & { name: string; link: string }): ReactElement {
  const [isCopied, setCopied] = useState<boolean>();
  return (
    <Dialog title="Secret link" onDismiss={onClose}>
      <div className={styles.link}>
        <TextArea
          label={`Open this on ${name}`}
          hint="It is shown only this once. Anyone who has it can act as this screen."
          value={link}
          readOnly
          onFocus={(event) => event.target.select()}
        />
        {isCopied && <Message tone="success">Link copied</Message>}
        {isCopied === false && (
          <Message tone="error">
            This browser would not copy the link. Please copy it by hand.
          </Message>
        )}
        <div className={styles.buttons}>
          <Button onClick={onClose}>Done</Button>
          <Button
            variant="primary"
            icon={Copy}
            data-autofocus
            onClick={() => void copy(link).then(setCopied)}
          >
            Copy
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

/** What losing its token does to a screen as it is now: a sentence, less the name that starts it. */
export function cutOffInWords(screen: Screen, { page }: LiveSurvey): string {
  const screens = page?.shops.flatMap((shop) => shop.screens) ?? [];
  const { online, lastSeenAt } = screens.find(({ id }) => id === screen.id) ?? screen;
  if (online) return 'is online, so it will stop playing.';
  if (lastSeenAt === null) return 'has never connected.';
  return 'is offline, so it cannot be told yet. If it is on, it keeps playing until it reconnects.';
}
