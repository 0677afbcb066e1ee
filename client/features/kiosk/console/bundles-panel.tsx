import { useId, useState, type ReactElement } from 'react';
import { Panel } from '#client/ui/charts/console.tsx';
import { formatMoney, type Currency } from '#shared/core/money.ts';
import styles from './bundles-panel.module.css';
import { FigureList } from './figure-list.tsx';
import type { Bundle } from './report.ts';

interface BundlesPanelProps {
  bundles: readonly Bundle[];
  currency: Currency;
}

export function BundlesPanel({ bundles, currency }: BundlesPanelProps): ReactElement {
  const group = useId();
  const [chosen, setChosen] = useState<string>();
  const selected = bundles.find(({ name }) => name === chosen) ?? bundles[0];
  return (
    <Panel
      title="Bundles"
      summary="What the kiosk offers with a cut, and what it adds to the ticket."
    >
      <div className={styles.bundles}>
        <fieldset>
          <legend className="visually-hidden">Bundle</legend>
          {bundles.map((bundle) => (
            <label key={bundle.name} className={styles.choice}>
              <img src={bundle.image} alt="" />
              <span>{bundle.name}</span>
              <input
                type="radio"
                name={group}
                checked={bundle === selected}
                onChange={() => setChosen(bundle.name)}
              />
            </label>
          ))}
        </fieldset>
        {selected && <BundleDetail bundle={selected} currency={currency} />}
      </div>
    </Panel>
  );
}

function BundleDetail({ bundle, currency }: { bundle: Bundle; currency: Currency }): ReactElement {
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
