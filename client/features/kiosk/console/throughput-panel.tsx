import type { ReactElement } from 'react';
import type { Currency } from '#shared/core/money.ts';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import { Panel } from '#client/ui/charts/console/panel.tsx';
import { countOrders, formatFigure } from './figures.ts';
import type { ThroughputPoint } from './report.ts';

const SERIES = [
  { key: 'kiosk', label: 'Kiosk', colour: 'var(--accent)' },
  { key: 'counter', label: 'Counter', colour: '#c4852b' },
] as const;

interface ThroughputPanelProps {
  points: readonly ThroughputPoint[];
  interval: string;
  currency: Currency;
}

export function ThroughputPanel({
  points,
  interval,
  currency,
}: ThroughputPanelProps): ReactElement {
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
