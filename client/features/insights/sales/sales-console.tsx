import { Monitor, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '#client/ui/buttons/button.tsx';
import { Card } from '#client/ui/layout/card.tsx';
import { Panels } from '#client/ui/charts/console/layout.tsx';
import { MetricStrip } from '#client/ui/charts/console/metric-strip.tsx';
import { EmptyState } from '#client/ui/status/empty-state.tsx';
import { SCREENS_PATH } from '#shared/protocol/pages.ts';
import type { SalesReport } from '#shared/reports/sales/sales.ts';
import styles from '../report.module.css';
import { counted } from '../wording.ts';
import { AdvertsPanel } from './adverts-panel.tsx';
import { HoursPanel } from './hours-panel.tsx';
import { keyFigures } from './key-figures.ts';
import { BestSellersPanel, PairsPanel } from './product-panels.tsx';
import { PERIOD_NAMES } from './wording.ts';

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
