import type { ReactElement } from 'react';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import { Panel } from '#client/ui/charts/console/panel.tsx';
import { counted } from '../wording.ts';
import { hourInWords, tradingHours } from './wording.ts';

const SERIES = [{ key: 'orders', label: 'Orders', colour: 'var(--accent)' }] as const;

export function HoursPanel({ hours }: { hours: number[] }): ReactElement {
  const most = Math.max(...hours);
  const busiest = hourInWords(hours.indexOf(most));
  return (
    <Panel
      title="Orders by hour"
      summary={`The hour from ${busiest} was the busiest, with ${counted(most, 'order')}.`}
    >
      <BarChart
        caption="Orders in each hour"
        pointHeading="Hour"
        series={SERIES}
        points={tradingHours(hours)}
      />
    </Panel>
  );
}
