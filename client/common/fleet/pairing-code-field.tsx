import type { ReactElement } from 'react';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import styles from './pairing-code-field.module.css';

interface PairingCodeFieldProps {
  /** From a TV's QR code. */
  scanned?: string;
  /** For a code that is still to be typed. */
  hint?: string;
}

/** A form reads it as `code`. */
export function PairingCodeField({ scanned, hint }: PairingCodeFieldProps): ReactElement {
  // Anyone can send a link with their own TV's code in it.
  const warning = t('Check that your own TV shows this code. Whichever does will play your feed.');
  return (
    <div className={styles.code}>
      <TextField
        label={t('Pairing code')}
        name="code"
        hint={scanned ? warning : hint}
        defaultValue={scanned}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        data-autofocus={scanned ? undefined : true}
      />
    </div>
  );
}
