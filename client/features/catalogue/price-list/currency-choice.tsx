import type { ReactElement } from 'react';
import { Message } from '#client/ui/status/message.tsx';
import { CurrencyFields } from '../currency/currency-fields.tsx';
import styles from './preview.module.css';
import type { Choices, Proposal } from './requests.ts';

interface CurrencyChoiceProps {
  proposal: Proposal;
  onChange: (changes: Partial<Choices>) => void;
}

export function CurrencyChoice({ proposal, onChange }: CurrencyChoiceProps): ReactElement {
  const { preview, choices } = proposal;
  return (
    <>
      <div className={styles.currency}>
        <CurrencyFields
          currency={{
            code: choices.currency ?? preview.currency.code,
            locale: choices.locale ?? preview.currency.locale,
          }}
          onChange={({ code, locale }) => onChange({ currency: code, locale })}
        />
      </div>
      {!preview.namesCurrency && (
        <Message tone="warning">The file names no currency. Check that this one is yours.</Message>
      )}
    </>
  );
}
