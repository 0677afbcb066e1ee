import { Coins } from 'lucide-react';
import { type ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Form } from '#client/ui/fields/form.tsx';
import { Message } from '#client/ui/status/message.tsx';
import { CurrencyFields, type CurrencyFieldsProps } from './currency-fields.tsx';
import styles from './first-currency.module.css';

export function FirstCurrency({ currency, onChange }: CurrencyFieldsProps): ReactElement {
  const { busy, error, run } = useAction();

  const form = (
    <div className={styles.form}>
      <Form onSubmit={() => run(() => api('PATCH /api/catalogue', { body: { currency } }))}>
        <CurrencyFields currency={currency} onChange={onChange} />
        {error && <Message tone="error">{error}</Message>}
        <Button type="submit" variant="primary" busy={busy}>
          Continue
        </Button>
      </Form>
    </div>
  );
  return (
    <EmptyState icon={Coins} title="Choose your currency" action={form}>
      Your menu boards and kiosks show prices in this currency, with tax included.
    </EmptyState>
  );
}
