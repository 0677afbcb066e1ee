import { Monitor, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useMay } from '#client/data/session/session.ts';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { BarChart } from '#client/ui/charts/bar-chart.tsx';
import { MetricStrip, Panel, Panels, type KeyFigure } from '#client/ui/charts/console.tsx';
import { rich } from '#client/ui/language/rich.ts';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { numberInWords } from '#shared/core/figures.ts';
import { formatMoney } from '#shared/core/money.ts';
import { SCREENS_PATH, SETTINGS_PATH } from '#shared/protocol/pages.ts';
import type { SalesReport, Takings, TimeToReady } from '#shared/reports/sales/sales.ts';
import { weekdayName } from '#shared/schedule/calendar-words.ts';
import { durationInWords } from '#shared/schedule/span-words.ts';
import { firstWeekday } from '#shared/schedule/week.ts';
import styles from '../report.module.css';
import { ChoicesPanel } from './choices-panel.tsx';
import { OffersPanel } from './offers-panel.tsx';
import { OriginPanels } from './origin-panels.tsx';
import { AdvertsPanel, BestSellersPanel, PairsPanel } from './product-panels.tsx';
import { TaxPanel } from './tax-panel.tsx';
import { hourInWords, NO_SALES, phoneOrdersIn, tradingHours } from './wording.ts';

export function SalesConsole({ report }: { report: SalesReport }): ReactElement {
  const { period, orders, cancelled, takings, hours, products, pairs, offers, choices, adverts } =
    report;
  const maySetTax = useMay('manage-business');

  if (orders === 0) {
    return (
      <Card>
        <EmptyState
          icon={ReceiptText}
          title={t(NO_SALES[period])}
          action={
            <LinkButton icon={Monitor} to={SCREENS_PATH}>
              {t('See your screens')}
            </LinkButton>
          }
        >
          {cancelled > 0
            ? t(
                'There was nothing but {count, plural, one {# cancelled order} other {# cancelled orders}}.',
                { count: cancelled },
              )
            : t(
                'An order from a kiosk or a phone counts here as soon as it is placed, and a pre-order on the day it is due.',
              )}
        </EmptyState>
      </Card>
    );
  }

  return (
    <>
      <MetricStrip metrics={keyFigures(report)} />
      <HoursPanel hours={hours} />
      {phoneOrdersIn(report) > 0 && <OriginPanels report={report} />}
      <Panels>
        <BestSellersPanel products={products} />
        {pairs.length > 0 && <PairsPanel pairs={pairs} />}
      </Panels>
      {takings.map(
        (each) =>
          each.taxes && (
            <TaxPanel key={each.currency.code} takings={each} isOneOfSeveral={takings.length > 1} />
          ),
      )}
      {offers.length > 0 && <OffersPanel offers={offers} />}
      {choices.length > 0 && <ChoicesPanel choices={choices} />}
      {adverts.length > 0 && <AdvertsPanel adverts={adverts} />}
      <p className={styles.method}>
        {t(
          'Takings are what was ordered at your kiosks and by phone, with tax, and not what your till took. An order counts on the day that it is for, collected or not, unless it is cancelled. Goods sold by weight are estimates until their real weight is entered at the counter. The amounts for products and offers are before any added tax. Days are each shop’s trading days, and weeks start on {weekday}.',
          { weekday: weekdayName(t, firstWeekday(t)) },
        )}{' '}
        {adverts.length === 0 &&
          t('Link an advert to a product to see its plays beside its sales.')}{' '}
        {maySetTax &&
          !takings.some(({ taxes }) => taxes) &&
          rich('These orders had no tax rate. Tax is set in <link>Settings</link>.', {
            link: (text) => <Link to={SETTINGS_PATH}>{text}</Link>,
          })}
      </p>
    </>
  );
}

function HoursPanel({ hours }: { hours: number[] }): ReactElement {
  const most = Math.max(...hours);
  const busiest = hourInWords(hours.indexOf(most));
  return (
    <Panel
      title={t('Orders by hour')}
      summary={t(
        'The hour from {hour} was the busiest, with {count, plural, one {# order} other {# orders}}.',
        { hour: busiest, count: most },
      )}
    >
      <BarChart
        caption={t('Orders in each hour')}
        pointHeading={t('Hour')}
        series={[{ key: 'orders', label: t('Orders'), colour: 'var(--accent)' }]}
        points={tradingHours(hours)}
      />
    </Panel>
  );
}

function moneyFigures(takings: Takings, isOneOfSeveral: boolean): KeyFigure[] {
  const { currency, orders, totalCents, averageCents, isEstimate } = takings;
  const { code } = currency;
  return [
    {
      label: isOneOfSeveral ? t('Takings in {code}', { code }) : t('Takings'),
      value: formatMoney(totalCents, currency),
      note: isEstimate ? t('Estimated until weighed') : t('With tax'),
    },
    {
      label: isOneOfSeveral ? t('Average ticket in {code}', { code }) : t('Average ticket'),
      value: formatMoney(averageCents, currency),
      note: t(
        isEstimate
          ? 'Estimated, over {count, plural, one {# order} other {# orders}}'
          : 'Over {count, plural, one {# order} other {# orders}}',
        { count: orders },
      ),
    },
  ];
}

function readyFigure({ medianSeconds, ninetiethSeconds }: TimeToReady): KeyFigure {
  return {
    label: t('Time to ready'),
    value: durationInWords(t, medianSeconds * 1000),
    note: t('Median; 9 in 10 within {time}', { time: durationInWords(t, ninetiethSeconds * 1000) }),
  };
}

function keyFigures({ orders, cancelled, takings, timeToReady }: SalesReport): KeyFigure[] {
  const note = cancelled
    ? t('Not counting {count, number} cancelled', { count: cancelled })
    : t('None cancelled');
  return [
    { label: t('Orders'), value: numberInWords(t, orders), note },
    ...takings.flatMap((each) => moneyFigures(each, takings.length > 1)),
    ...(timeToReady ? [readyFigure(timeToReady)] : []),
  ];
}
