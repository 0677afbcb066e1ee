import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import type { Closable } from './form-dialog.tsx';
import { Message } from '#client/ui/status/message.tsx';
import styles from './secret-dialog.module.css';

interface SecretDialogProps extends Closable {
  title: string;
  /** Texts to copy, by their labels. */
  snippets: Record<string, string>;
  children: ReactNode;
}

/** Shows something that cannot be shown again, ready to be copied. */
export function SecretDialog({
  title,
  snippets,
  onClose,
  children,
}: SecretDialogProps): ReactElement {
  const [attempt, setAttempt] = useState<{ label: string; isCopied: boolean }>();
  return (
    <Dialog title={title} onDismiss={onClose}>
      <div className={styles.issued}>
        <p>{children}</p>
        {Object.entries(snippets).map(([label, text]) => (
          <figure key={label} className={styles.snippet}>
            <figcaption className="label">{label}</figcaption>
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
