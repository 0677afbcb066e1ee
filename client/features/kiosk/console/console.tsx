import { FlaskConical } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import { MetricStrip, Panel, Panels, RankedBars, Timeframes } from '#client/ui/charts/console.tsx';
import { PageHeading } from '#client/ui/layout/page.tsx';
import type { Currency } from '#shared/core/money.ts';
import { BundlesPanel } from './bundles-panel.tsx';
import { FigureList } from './figure-list.tsx';
import styles from './promo-panel.module.css';
import {
  countOrders,
  formatFigure,
  type Promo,
  type Prompt,
  type Report,
  type ThroughputPoint,
} from './report.ts';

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

interface PromptsPanelProps {
  prompts: readonly Prompt[];
  currency: Currency;
}

function PromptsPanel({ prompts, currency }: PromptsPanelProps): ReactElement {
  const ranks = prompts.map(({ prompt, count }) => ({
    key: prompt,
    label: <q>{prompt}</q>,
    count,
    figure: formatFigure(count, 'count', currency),
  }));
  return (
    <Panel title="Prompts" summary="How many customers said yes.">
      <RankedBars ranks={ranks} />
    </Panel>
  );
}

const SERIES = [
  { key: 'kiosk', label: 'Kiosk', colour: 'var(--accent)' },
  { key: 'counter', label: 'Counter', colour: '#c4852b' },
] as const;

interface ThroughputPanelProps {
  points: readonly ThroughputPoint[];
  interval: string;
  currency: Currency;
}

function ThroughputPanel({ points, interval, currency }: ThroughputPanelProps): ReactElement {
  const { kiosk, all } = countOrders(points);
  const count = (orders: number): string => formatFigure(orders, 'count', currency);
  return (
    <Panel title="Throughput" summary={`The kiosk took ${count(kiosk)} of ${count(all)} orders.`}>
      <BarChart
        caption="Orders at the kiosk and the counter"
        pointHeading={interval}
        series={SERIES}
        points={points}
      />
    </Panel>
  );
}

function PromoPanel({ promo, currency }: { promo: Promo; currency: Currency }): ReactElement {
  return (
    <section className={styles.promo} aria-label="Featured promo">
      <div>
        <p className={styles.eyebrow}>Featured promo</p>
        <h2>{promo.feature}</h2>
      </div>
      <img src={promo.image} alt="" />
      <FigureList
        figures={{
          'Attachment rate': formatFigure(promo.attachmentRate, 'share', currency),
          'Attachment value': formatFigure(promo.attachmentValueCents, 'money', currency),
        }}
      />
      <div className={styles.experiment}>
        <h3 className={styles.eyebrow}>
          <FlaskConical /> Experiment
        </h3>
        <p>{promo.experiment}</p>
      </div>
    </section>
  );
}
