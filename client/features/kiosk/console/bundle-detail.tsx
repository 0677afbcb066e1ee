import type { ReactElement } from 'react';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import styles from './bundle-detail.module.css';
import { FigureList } from './figure-list.tsx';
import type { Bundle } from './report.ts';

export function BundleDetail({
  bundle,
  currency,
}: {
  bundle: Bundle;
  currency: Currency;
}): ReactElement {
  const percent = { style: 'percent' } as const;
  return (
    <section className={styles.detail} aria-label={bundle.name} aria-live="polite">
      <FigureList
        figures={{
          'Ticket uplift': bundle.uplift.toLocaleString(currency.locale, {
            ...percent,
            signDisplay: 'exceptZero',
          }),
          Conversion: bundle.conversion.toLocaleString(currency.locale, percent),
        }}
      />
      <h3>Attachments</h3>
      <ul>
        {bundle.attachments.map(({ id, name, image, priceCents }) => (
          <li key={id}>
            <img src={image} alt="" />
            {name} <span>{formatMoney(priceCents, currency)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
