import { useState, type ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { Form } from '#client/ui/fields/form.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import styles from './calls.module.css';
import type { Caller } from './use-caller.ts';

export function TypedCall({ caller, room }: { caller: Caller; room: string }): ReactElement {
  const { next, hasStarted } = caller.queue;
  const [number, setNumber] = useState('');
  const [choice, setChoice] = useState<boolean>();
  // The very first number cannot be out of turn.
  const carriesOn = choice ?? !hasStarted;

  async function submit(): Promise<void> {
    if (!(await caller.call({ number, room, carriesOn }))) return;
    // The one after may be half typed already.
    setNumber((typed) => (typed === number ? '' : typed));
    setChoice(undefined);
  }

  return (
    <Form onSubmit={() => void submit()}>
      <div>
        <div className={styles.typed}>
          <TextField
            label={t('Another number')}
            // A phone's number pad has no letters.
            inputMode={hasStarted && /^\d+$/.test(next) ? 'numeric' : 'text'}
            autoCapitalize="characters"
            autoComplete="off"
            enterKeyHint="send"
            value={number}
            onChange={({ target }) => setNumber(target.value)}
          />
          <Button type="submit" data-single-press>
            {t('verb|Call')}
          </Button>
        </div>
        <Checkbox label={t('Carry on from this number')} checked={carriesOn} onChange={setChoice} />
      </div>
    </Form>
  );
}
