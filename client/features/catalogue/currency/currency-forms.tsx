import { Coins } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import { api } from '#client/data/http.ts';
import { useAction } from '#client/data/use-action.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { Form } from '#client/ui/fields/form.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { useRequireSaved } from '#client/ui/guards/leave-guard.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { rescaler, roundedBy } from '#shared/catalogue/change-currency.ts';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import styles from './currency-forms.module.css';

const SAMPLE_CENTS = 123_450;
const COMMON_LOCALES = ['en-US', 'de-DE', 'fr-FR', 'nl-NL', 'de-CH'];

interface CurrencyFieldsProps {
  currency: Currency;
  onChange: (currency: Currency) => void;
}

export function CurrencyFields({ currency, onChange }: CurrencyFieldsProps): ReactElement {
  const [firstLocale] = useState(currency.locale);
  const names = new Intl.DisplayNames(t.locale, { type: 'currency' });
  // Locales that write a price alike are one choice, and the later of them stands for it.
  const locales = new Map(
    [...COMMON_LOCALES, firstLocale, currency.locale].map((locale) => [
      formatMoney(SAMPLE_CENTS, { ...currency, locale }),
      locale,
    ]),
  );

  return (
    <>
      <SelectField
        label={t('Currency')}
        value={currency.code}
        onChange={(event) => onChange({ ...currency, code: event.target.value })}
      >
        {Intl.supportedValuesOf('currency').map((code) => (
          <option key={code} value={code}>
            {code} – {names.of(code)}
          </option>
        ))}
      </SelectField>
      <SelectField
        label={t('Written as')}
        value={currency.locale}
        onChange={(event) => onChange({ ...currency, locale: event.target.value })}
      >
        {[...locales].map(([sample, locale]) => (
          <option key={locale} value={locale}>
            {sample}
          </option>
        ))}
      </SelectField>
    </>
  );
}

export function FirstCurrency({ currency, onChange }: CurrencyFieldsProps): ReactElement {
  const { busy, error, run } = useAction();

  const form = (
    <div className={styles.form}>
      <Form onSubmit={() => run(() => api('PATCH /api/catalogue', { body: { currency } }))}>
        <CurrencyFields currency={currency} onChange={onChange} />
        {error && <Message tone="error">{error}</Message>}
        <Button type="submit" variant="primary" busy={busy}>
          {t('Continue')}
        </Button>
      </Form>
    </div>
  );
  return (
    <EmptyState icon={Coins} title={t('Choose your currency')} action={form}>
      {t('Your menu boards and kiosks show prices in this currency.')}
    </EmptyState>
  );
}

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
      title={t('Change currency')}
      submitLabel={roundPrices ? t('Round prices and save') : t('Save')}
      isDangerous={roundPrices}
      onSubmit={save}
      onClose={onClose}
    >
      <CurrencyFields currency={currency} onChange={setCurrency} />
      {example && currency.code !== catalogue.currency.code && (
        <Message tone={roundPrices ? 'warning' : 'info'}>
          {rich('No exchange rate is applied: <b>{name}</b> goes from {from} to {to}.', {
            name: example.name,
            from: formatMoney(example.priceCents, catalogue.currency),
            to: formatMoney(Math.round(rescale(example.priceCents)), currency),
            b: (text) => <bdi>{text}</bdi>,
          })}{' '}
          {roundPrices &&
            t(
              '{code} has fewer decimals, so {count} of your products, choices and offers will have a price rounded.',
              {
                code: currency.code,
                count: rounded.length,
              },
            )}
        </Message>
      )}
    </FormDialog>
  );
}
