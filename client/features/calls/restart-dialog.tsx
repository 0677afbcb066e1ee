import type { ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { CallQueue } from '#shared/calls/call.ts';
import { ROLLS } from '#shared/calls/limits.ts';
import { FIRST_NUMBER } from '#shared/calls/queue.ts';

interface RestartDialogProps extends Closable {
  queue: CallQueue;
  onRestarted: (queue: CallQueue) => void;
}

export function RestartDialog({ queue, onRestarted, onClose }: RestartDialogProps): ReactElement {
  async function restart(read: ReadField): Promise<void> {
    const body = { next: read('next'), roll: ROLLS.find((each) => each === read('roll')) ?? null };
    onRestarted(await api('POST /api/shops/:shopId/calls/restart', { shopId: queue.shopId, body }));
  }

  return (
    <FormDialog
      title={t('Start again')}
      submitLabel={t('Start again')}
      onSubmit={restart}
      onClose={onClose}
    >
      <TextField
        name="next"
        label={t('Next number')}
        hint={t('Nothing is called yet. The last calls leave the screens.')}
        autoCapitalize="characters"
        autoComplete="off"
        defaultValue={queue.roll?.split('-')[0] ?? FIRST_NUMBER}
        data-autofocus
        onFocus={({ target }) => target.select()}
      />
      <SelectField name="roll" label={t('Your tickets')} defaultValue={queue.roll ?? ''}>
        <option value="">{t('Keep counting up')}</option>
        {ROLLS.map((roll) => {
          const [first = '', last = ''] = roll.split('-');
          return (
            <option key={roll} value={roll}>
              {t('{first} to {last}, then from the start', { first, last })}
            </option>
          );
        })}
      </SelectField>
    </FormDialog>
  );
}
