import { useState, type ReactElement } from 'react';
import { api } from '#client/data/http.ts';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { useRequireSaved } from '#client/ui/guards/leave-guard.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { rescaler, roundedBy } from '#shared/catalogue/change-currency.ts';
import { formatMoney } from '#shared/core/money.ts';
import { CurrencyFields } from './currency-fields.tsx';

export function CurrencyDialog(props: Closable & { catalogue: Catalogue }): ReactElement {
  const { catalogue, onClose } = props;
  const [currency, setCurrency] = useState(catalogue.currency);
  const rounded = roundedBy(catalogue, currency);
  const roundPrices = rounded.length > 0;
  const example = rounded[0] ?? catalogue.products[0];
  const rescale = rescaler(catalogue.currency, currency);
  const requireSaved = useRequireSaved();

  async function save(): Promise<void> {
    requireSaved();
    await api('PATCH /api/catalogue', { body: { currency, roundPrices } });
  }

  return (
    <FormDialog
      title="Change currency"
      submitLabel={roundPrices ? 'Round prices and save' : 'Save'}
      isDangerous={roundPrices}
      onSubmit={save}
      onClose={onClose}
    >
      <CurrencyFields currency={currency} onChange={setCurrency} />
      {example && currency.code !== catalogue.currency.code && (
        <Message tone={roundPrices ? 'warning' : 'info'}>
          No exchange rate is applied: <bdi>{example.name}</bdi> goes from{' '}
          {formatMoney(example.priceCents, catalogue.currency)} to{' '}
          {formatMoney(Math.round(rescale(example.priceCents)), currency)}.
          {roundPrices &&
            ` ${currency.code} has fewer decimals, so ${rounded.length} of your products will have a price rounded.`}
        </Message>
      )}
    </FormDialog>
  );
}
