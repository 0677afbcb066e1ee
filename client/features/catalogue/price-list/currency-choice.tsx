import type { ReactElement } from 'react';
import { Message } from '#client/ui/message.tsx';
import type { ImportOptions } from '#shared/shop/price-list/preview.ts';
import { CurrencyFields } from '../currency/currency-fields.tsx';
import styles from './preview.module.css';
import type { Proposal } from './requests.ts';

interface CurrencyChoiceProps {
  proposal: Proposal;
  onChange: (changes: Partial<ImportOptions>) => void;
}

export function CurrencyChoice({ proposal, onChange }: CurrencyChoiceProps): ReactElement {
  const { preview, options } = proposal;
  return (
    <>
      <div className={styles.currency}>
        <CurrencyFields
          currency={preview.currency}
          onChange={({ code, locale }) => onChange({ currency: code, locale })}
        />
      </div>
      {!preview.namesCurrency && !options.currency && (
        <Message tone="warning">The file names no currency. Check that this one is yours.</Message>
      )}
    </>
  );
}
