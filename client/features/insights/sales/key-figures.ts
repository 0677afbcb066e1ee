import type { KeyFigure } from '#client/ui/charts/console/metric-strip.tsx';
import { formatMoney } from '#shared/core/money.ts';
import type { SalesReport, Takings, TimeToReady } from '#shared/reports/sales/sales.ts';
import { counted, durationInWords } from '../wording.ts';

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

export function keyFigures({ orders, cancelled, takings, timeToReady }: SalesReport): KeyFigure[] {
  const note = cancelled
    ? `Not counting ${cancelled.toLocaleString()} cancelled`
    : 'None cancelled';
  return [
    { label: 'Orders', value: orders.toLocaleString(), note },
    ...takings.flatMap((each) => moneyFigures(each, takings.length > 1)),
    ...(timeToReady ? [readyFigure(timeToReady)] : []),
  ];
}
