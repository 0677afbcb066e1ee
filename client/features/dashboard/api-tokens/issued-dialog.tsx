import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import type { Closable } from '#client/ui/form-dialog.tsx';
import { Message } from '#client/ui/message.tsx';
import type { IssuedApiToken } from '#shared/business/api-token.ts';
import styles from './api-tokens.module.css';

export function IssuedDialog({
  issued,
  onClose,
}: Closable & { issued: IssuedApiToken }): ReactElement {
  const [attempt, setAttempt] = useState<{ label: string; isCopied: boolean }>();
  const snippets = {
    Token: issued.token,
    'Test command': `curl -H "Authorization: Bearer ${issued.token}" ${location.origin}/api/feeds`,
  };

  return (
    <Dialog title="Your new token" onDismiss={onClose}>
      <div className={styles.issued}>
        <p>
          Copy it now: it is shown only this once. Anyone who has it can change your content and
          screens.
        </p>
        {Object.entries(snippets).map(([label, text]) => (
          <figure key={label} className={styles.snippet}>
            <figcaption>{label}</figcaption>
            <div>
              <code>{text}</code>
              <IconButton
                icon={Copy}
                label={`Copy ${label.toLowerCase()}`}
                data-autofocus
                onClick={() => void copy(text).then((isCopied) => setAttempt({ label, isCopied }))}
              />
            </div>
          </figure>
        ))}
        {attempt?.isCopied && <Message tone="success">{attempt.label} copied</Message>}
        {attempt?.isCopied === false && (
          <Message tone="error">This browser would not copy it. Please copy it by hand.</Message>
        )}
        <Button variant="primary" className={styles.done} onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
