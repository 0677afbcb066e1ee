import { Monitor, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import { MetricStrip, Panel, Panels, type KeyFigure } from '#client/ui/charts/console.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { formatMoney } from '#shared/core/money.ts';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import type { SalesReport, Takings, TimeToReady } from '#shared/reports/sales/sales.ts';
import styles from '../report.module.css';
import { counted, durationInWords } from '../wording.ts';
import { AdvertsPanel, BestSellersPanel, PairsPanel } from './product-panels.tsx';
import { hourInWords, PERIOD_NAMES, tradingHours } from './wording.ts';

export function SalesConsole({ report }: { report: SalesReport }): ReactElement {
  const { period, orders, cancelled, hours, products, pairs, adverts } = report;

  if (orders === 0) {
    return (
      <Card>
        <EmptyState
          icon={ReceiptText}
          title={`No sales ${PERIOD_NAMES[period].toLowerCase()}`}
          action={
            <LinkButton icon={Monitor} to={SCREENS_PATH}>
              See your screens
            </LinkButton>
          }
        >
          {cancelled > 0
            ? `There was nothing but ${counted(cancelled, 'cancelled order')}.`
            : 'An order counts here as soon as it is placed at a screen that is set up as a kiosk.'}
        </EmptyState>
      </Card>
    );
  }

  return (
    <>
      <MetricStrip metrics={keyFigures(report)} />
      <HoursPanel hours={hours} />
      <Panels>
        <BestSellersPanel products={products} />
        {pairs.length > 0 && <PairsPanel pairs={pairs} />}
      </Panels>
      {adverts.length > 0 && <AdvertsPanel adverts={adverts} />}
      <p className={styles.method}>
        Takings are what was ordered at your kiosks, with tax, and not what your till took. An order
        counts from when it is placed, collected or not, unless it is cancelled at the counter.
        Goods sold by weight count at the weight that was asked for, so those takings are estimates.
        Days and hours are each shop’s own, and weeks start on Monday.
        {adverts.length === 0 && ' Link an advert to a product to see its plays beside its sales.'}
      </p>
    </>
  );
}

const SERIES = [{ key: 'orders', label: 'Orders', colour: 'var(--accent)' }] as const;

function HoursPanel({ hours }: { hours: number[] }): ReactElement {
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

function moneyFigures(takings: Takings, isOneOfSeveral: boolean): KeyFigure[] {
  const { currency, orders, totalCents, averageCents, isEstimate } = takings;
  const which = isOneOfSeveral ? ` in ${currency.code}` : '';
  return [
    {
      label: `Takings${which}`,
      value: formatMoney(totalCents, currency),
      note: isEstimate ? 'Estimated: includes weighed goods' : 'With tax',
    },
    {
      label: `Average ticket${which}`,
      value: formatMoney(averageCents, currency),
      note: `${isEstimate ? 'Estimated, over' : 'Over'} ${counted(orders, 'order')}`,
    },
  ];
}

function readyFigure({ medianSeconds, ninetiethSeconds }: TimeToReady): KeyFigure {
  return {
    label: 'Time to ready',
    value: durationInWords(medianSeconds * 1000),
    note: `Median; 9 in 10 within ${durationInWords(ninetiethSeconds * 1000)}`,
  };
}

function keyFigures({ orders, cancelled, takings, timeToReady }: SalesReport): KeyFigure[] {
  const note = cancelled
    ? `Not counting ${cancelled.toLocaleString()} cancelled`
    : 'None cancelled';
  return [
    { label: 'Orders', value: orders.toLocaleString(), note },
    ...takings.flatMap((each) => moneyFigures(each, takings.length > 1)),
    ...(timeToReady ? [readyFigure(timeToReady)] : []),
  ];
}
