import { clsx } from 'clsx';
import { FileSpreadsheet } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from '#client/ui/button.tsx';
import { Dialog } from '#client/ui/dialog.tsx';
import type { Closable } from '#client/ui/form-dialog.tsx';
import { Message } from '#client/ui/message.tsx';
import { useToast } from '#client/ui/toast.tsx';
import type { Currency } from '#shared/shop/money.ts';
import styles from './import-dialog.module.css';
import { Instructions } from './instructions.tsx';
import { PreviewView } from './preview-view.tsx';
import { useImport } from './use-import.ts';
import { effectWords } from './wording.ts';

export function ImportDialog({
  currency,
  onClose,
}: Closable & { currency: Currency }): ReactElement {
  const toast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const { proposal, busy, error, chooseFile, changeOptions, confirm } = useImport((preview) => {
    toast({ text: `Price list imported: ${effectWords(preview)}.` });
    onClose();
  });
  const effect = proposal && effectWords(proposal.preview);

  return (
    <Dialog title="Import price list" size={proposal ? 'wide' : 'narrow'} onDismiss={onClose}>
      <div className={clsx(styles.body, proposal && styles.wide)}>
        {proposal ? (
          <PreviewView proposal={proposal} onChange={changeOptions} />
        ) : (
          <Instructions currency={currency} />
        )}
      </div>
      <div className={clsx(styles.footer, proposal && styles.wide)}>
        {error && <Message tone="error">{error}</Message>}
        <input
          ref={input}
          type="file"
          aria-label="Price list file"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) chooseFile(file);
            // The same file, once corrected, must count as a new choice.
            target.value = '';
          }}
        />
        <div className={styles.actions}>
          <Button
            variant={effect ? 'secondary' : 'primary'}
            icon={effect ? undefined : FileSpreadsheet}
            busy={busy && !effect}
            onClick={() => input.current?.click()}
          >
            {proposal ? 'Choose another file' : 'Choose a file'}
          </Button>
          {effect && (
            <Button
              variant={proposal.preview.removesMissing ? 'danger' : 'primary'}
              busy={busy}
              onClick={confirm}
            >
              Confirm import
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
