import { useId, useState, type ReactElement } from 'react';
import type { Currency } from '#shared/core/money.ts';
import { Panel } from '#client/ui/charts/console/panel.tsx';
import { BundleDetail } from './bundle-detail.tsx';
import styles from './bundles-panel.module.css';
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
