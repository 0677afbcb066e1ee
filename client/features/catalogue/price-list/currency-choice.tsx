import type { ReactElement } from 'react';
import { Message } from '#client/ui/message.tsx';
import { SelectField } from '#client/ui/select-field.tsx';
import styles from './preview.module.css';
import type { Proposal } from './requests.ts';

interface CurrencyChoiceProps {
  proposal: Proposal;
  onChange: (code: string) => void;
}

export function CurrencyChoice({ proposal, onChange }: CurrencyChoiceProps): ReactElement {
  const { preview, options } = proposal;
  const names = new Intl.DisplayNames('en', { type: 'currency' });
  return (
    <div className={styles.currency}>
      <SelectField
        label="Currency"
        hint="Your whole catalogue will use it."
        value={preview.currency.code}
        onChange={(event) => onChange(event.target.value)}
      >
        {Intl.supportedValuesOf('currency').map((code) => (
          <option key={code} value={code}>
            {code} · {names.of(code)}
          </option>
        ))}
      </SelectField>
      {!preview.namesCurrency && !options.currency && (
        <Message tone="warning">The file names no currency. Check that this one is yours.</Message>
      )}
    </div>
  );
}
