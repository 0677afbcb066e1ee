import copy from 'copy-to-clipboard';
import { Copy } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg, type Message as Words } from '#shared/core/message.ts';
import type { Closable } from './form-dialog.tsx';
import { Message } from '#client/ui/status/message.tsx';
import styles from './secret-dialog.module.css';

const KINDS = [
  { kind: 'Link', name: msg('Link'), action: msg('Copy link'), done: msg('Link copied') },
  { kind: 'Token', name: msg('Token'), action: msg('Copy token'), done: msg('Token copied') },
  {
    kind: 'Test command',
    name: msg('Test command'),
    action: msg('Copy test command'),
    done: msg('Test command copied'),
  },
] as const;

interface SecretDialogProps extends Closable {
  title: string;
  /** Texts to copy, by their kinds. */
  snippets: Partial<Record<(typeof KINDS)[number]['kind'], string>>;
  children: ReactNode;
}

/** Shows something that cannot be shown again, ready to be copied. */
export function SecretDialog({
  title,
  snippets,
  onClose,
  children,
}: SecretDialogProps): ReactElement {
  const [attempt, setAttempt] = useState<{ done: Words; isCopied: boolean }>();
  return (
    <Dialog title={title} onDismiss={onClose}>
      <div className={styles.issued}>
        <p>{children}</p>
        {KINDS.filter(({ kind }) => kind in snippets).map(({ kind, name, action, done }) => (
          <figure key={kind} className={styles.snippet}>
            <figcaption className="label">{t(name)}</figcaption>
            <div>
              <code>{snippets[kind]}</code>
              <IconButton
                icon={Copy}
                label={t(action)}
                data-autofocus
                onClick={() =>
                  void copy(snippets[kind] ?? '').then((isCopied) => setAttempt({ done, isCopied }))
                }
              />
            </div>
          </figure>
        ))}
        {attempt?.isCopied && <Message tone="success">{t(attempt.done)}</Message>}
        {attempt?.isCopied === false && (
          <Message tone="error">
            {t('This browser would not copy it. Please copy it by hand.')}
          </Message>
        )}
        <Button variant="primary" className={styles.done} onClick={onClose}>
          {t('Done')}
        </Button>
      </div>
    </Dialog>
  );
}
