import { useState, type ReactElement } from 'react';
import { request } from '#client/lib/http.ts';
import { FormDialog, type Closable } from '#client/ui/form-dialog.tsx';
import { Message } from '#client/ui/message.tsx';
import type { Catalogue } from '#shared/shop/catalogue.ts';
import { rescaler, roundedBy } from '#shared/shop/change-currency.ts';
import { formatMoney } from '#shared/shop/money.ts';
import { CurrencyFields } from './currency-fields.tsx';

export function CurrencyDialog(props: Closable & { catalogue: Catalogue }): ReactElement {
  const { catalogue, onClose } = props;
  const [currency, setCurrency] = useState(catalogue.currency);
  const rounded = roundedBy(catalogue, currency);
  const roundPrices = rounded.length > 0;
  const example = rounded[0] ?? catalogue.products[0];
  const rescale = rescaler(catalogue.currency, currency);

  return (
    <FormDialog
      title="Change currency"
      submitLabel={roundPrices ? 'Round prices and save' : 'Save'}
      isDangerous={roundPrices}
      onSubmit={() => request('PATCH', '/api/catalogue', { currency, roundPrices })}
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
