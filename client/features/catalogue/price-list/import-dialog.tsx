import { clsx } from 'clsx';
import { FileSpreadsheet } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { DiscardDialog } from '#client/ui/dialogs/confirm-dialog.tsx';
import dialog from '#client/ui/dialogs/dialog.module.css';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { useUnloadWarning } from '#client/ui/guards/leave-guard.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { useToast } from '#client/ui/status/toast.tsx';
import type { Currency } from '#shared/core/money.ts';
import styles from './import-dialog.module.css';
import { Instructions } from './instructions.tsx';
import { PreviewView } from './preview-view.tsx';
import { isCorrected } from './requests.ts';
import { useImport } from './use-import.ts';
import { effectWords, losingAllergens } from '../wording.ts';

export function ImportDialog({
  currency,
  onClose,
}: Closable & { currency: Currency }): ReactElement {
  const toast = useToast();
  const input = useRef<HTMLInputElement>(null);
  const [isLeaving, setLeaving] = useState(false);
  const { proposal, isPreviewing, isImporting, error, chooseFile, choose, confirm } = useImport(
    currency,
    (preview) => {
      const effect = effectWords(preview);
      toast({
        text: effect
          ? t('Price list imported: {effect}.', { effect })
          : t('The columns are remembered for next time.'),
      });
      onClose();
    },
  );
  const effect = proposal && effectWords(proposal.preview);
  const questions = proposal?.preview.questions ?? [];
  const unanswered = questions.filter(({ answer }) => !answer).length;
  const hasColumns = proposal ? isCorrected(proposal.choices) : false;
  const hasAnswers = hasColumns || Object.keys(proposal?.choices.answers ?? {}).length > 0;
  // With nothing to change, the columns are still worth keeping.
  const canRemember = hasColumns && !proposal?.preview.layout.problem;
  useUnloadWarning(hasAnswers);
  const cleared = proposal ? losingAllergens(proposal.preview).length : 0;
  const confirmation = !effect && canRemember ? t('Remember columns') : t('Confirm import');
  const canImport = Boolean(effect) || questions.length > 0 || canRemember;

  return (
    <Dialog
      title={t('Import price list')}
      size={proposal ? 'wide' : 'narrow'}
      isBusy={isImporting}
      onDismiss={hasAnswers ? () => setLeaving(true) : onClose}
    >
      <div className={clsx(styles.body, proposal && styles.wide)}>
        {proposal ? (
          <PreviewView proposal={proposal} onChange={choose} />
        ) : (
          <Instructions currency={currency} />
        )}
      </div>
      <div className={clsx(styles.footer, proposal && styles.wide)}>
        {cleared > 0 && (
          <Message tone="error">
            {t('This removes allergens from {count, plural, one {# product} other {# products}}.', {
              count: cleared,
            })}
          </Message>
        )}
        {error && <Message tone="error">{error}</Message>}
        <input
          ref={input}
          type="file"
          aria-label={t('Price list file')}
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) chooseFile(file);
            // The same file, once corrected, must count as a new choice.
            target.value = '';
          }}
        />
        <div className={dialog.actions}>
          <Button
            variant={canImport ? 'secondary' : 'primary'}
            icon={canImport ? undefined : FileSpreadsheet}
            busy={isPreviewing && !proposal}
            disabled={isImporting}
            onClick={() => input.current?.click()}
          >
            {proposal ? t('Choose another file') : t('Choose a file')}
          </Button>
          {proposal && canImport && (
            <Button
              variant={proposal.preview.removesMissing ? 'danger' : 'primary'}
              busy={isImporting}
              disabled={isPreviewing || unanswered > 0 || !(effect || canRemember)}
              onClick={confirm}
            >
              {unanswered > 0
                ? t('{count, plural, one {# question} other {# questions}} to answer', {
                    count: unanswered,
                  })
                : confirmation}
            </Button>
          )}
        </div>
      </div>
      {isLeaving && <DiscardDialog onConfirm={onClose} onCancel={() => setLeaving(false)} />}
    </Dialog>
  );
}
