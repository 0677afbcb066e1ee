import { useState, type ReactElement } from 'react';
import type { Currency } from '#shared/core/money.ts';
import { Panels, Timeframes } from '#client/ui/charts/console/layout.tsx';
import { MetricStrip } from '#client/ui/charts/console/metric-strip.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import { BundlesPanel } from './bundles-panel.tsx';
import { formatFigure } from './figures.ts';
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
        <Timeframes
          choices={reports.map(({ timeframe }) => ({ value: timeframe, label: timeframe }))}
          value={report.timeframe}
          onChange={setChosen}
        />
      </PageHeading>
      <MetricStrip
        metrics={report.metrics.map(({ label, value, unit, note }) => ({
          label,
          value: formatFigure(value, unit, currency),
          note,
        }))}
      />
      <Panels>
        <ThroughputPanel
          points={report.throughput}
          interval={report.interval}
          currency={currency}
        />
        <PromoPanel promo={report.promo} currency={currency} />
        {/* The key sends each timeframe back to its first bundle. */}
        <BundlesPanel key={report.timeframe} bundles={report.bundles} currency={currency} />
        <PromptsPanel prompts={report.prompts} currency={currency} />
      </Panels>
    </>
  );
}
