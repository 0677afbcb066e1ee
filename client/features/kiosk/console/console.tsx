import { useState, type ReactElement } from 'react';
import type { Currency } from '#shared/shop/money.ts';
import { ChoiceGroup } from '#client/ui/choice-group.tsx';
import { PageHeading } from '#client/ui/page.tsx';
import { BundlesPanel } from './bundles-panel.tsx';
import styles from './console.module.css';
import { MetricStrip } from './metric-strip.tsx';
import { PromoPanel } from './promo-panel.tsx';
import { PromptsPanel } from './prompts-panel.tsx';
import type { Report } from './report.ts';
import { ThroughputPanel } from './throughput-panel.tsx';

interface ConsoleProps {
  /** Whose figures these are. */
  source: string;
  /** One for each timeframe. */
  reports: readonly [Report, ...Report[]];
  currency: Currency;
}

export function Console({ source, reports, currency }: ConsoleProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const report = reports.find(({ timeframe }) => timeframe === chosen) ?? reports[0];
  return (
    <>
      <PageHeading eyebrow={source} title="Kiosk performance">
        <div className={styles.timeframes}>
          <ChoiceGroup
            label="Timeframe"
            hideLabel
            choices={reports.map(({ timeframe }) => ({ value: timeframe, label: timeframe }))}
            value={report.timeframe}
            onChange={setChosen}
          />
        </div>
      </PageHeading>
      <MetricStrip metrics={report.metrics} currency={currency} />
      <div className={styles.panels}>
        <ThroughputPanel
          points={report.throughput}
          interval={report.interval}
          currency={currency}
        />
        <PromoPanel promo={report.promo} currency={currency} />
        {/* The key sends each timeframe back to its first bundle. */}
        <BundlesPanel key={report.timeframe} bundles={report.bundles} currency={currency} />
        <PromptsPanel prompts={report.prompts} currency={currency} />
      </div>
    </>
  );
}
