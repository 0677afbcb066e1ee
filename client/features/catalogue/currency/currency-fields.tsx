import { useState, type ReactElement } from 'react';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { formatMoney, type Currency } from '#shared/core/money.ts';

const SAMPLE_CENTS = 123_450;
const COMMON_LOCALES = ['en-US', 'de-DE', 'fr-FR', 'nl-NL', 'de-CH'];

export interface CurrencyFieldsProps {
  currency: Currency;
  onChange: (currency: Currency) => void;
}

export function CurrencyFields({ currency, onChange }: CurrencyFieldsProps): ReactElement {
  const [firstLocale] = useState(currency.locale);
  const names = new Intl.DisplayNames('en', { type: 'currency' });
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
        label="Currency"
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
        label="Written as"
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
