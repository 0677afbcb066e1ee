import type { ReactElement } from 'react';
import { PairingCodeField } from '#client/common/fleet/pairing-code-field.tsx';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { pairScreen, useScreenAddress } from '#client/data/fleet/pairing.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import type { ReadField } from '#client/ui/fields/form.tsx';
import { t } from '#client/ui/language/t.ts';
import { useToast } from '#client/ui/status/toast.tsx';
import { useScreensPage } from '../page-context.ts';
import styles from './dialogs.module.css';
import { useNewScreen, type Place } from './new-screen.tsx';
import { OtherWaysDialog } from './other-ways-dialog.tsx';

interface AddScreenProps extends Closable, Place {
  /** From a TV's QR code. */
  code?: string;
}

export function AddScreenDialog({
  code: scanned,
  onClose,
  ...place
}: AddScreenProps): ReactElement {
  const { open } = useScreensPage();
  const toast = useToast();
  const address = useScreenAddress();
  const { fields, readScreen } = useNewScreen(place);

  async function pair(read: ReadField): Promise<void> {
    const screen = readScreen(read);
    await pairScreen(read('code'), screen);
    toast({ text: t('{name} is paired', { name: screen.name }) });
  }

  function showOtherWays(): void {
    onClose();
    open(OtherWaysDialog, place);
  }

  return (
    <FormDialog
      title={t('Add a screen')}
      submitLabel={t('Pair screen')}
      onSubmit={pair}
      onClose={onClose}
    >
      <PairingCodeField
        scanned={scanned}
        hint={t('Open {address} on the TV to get one.', { address })}
      />
      {fields}
      {!scanned && (
        <Button variant="quiet" className={styles.other} onClick={showOtherWays}>
          {t('Other ways')}
        </Button>
      )}
    </FormDialog>
  );
}
