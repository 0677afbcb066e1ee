import type { ReactElement } from 'react';
import { Panel, Panels, RankedBars, type Rank } from '#client/ui/charts/console.tsx';
import { t } from '#client/ui/language/t.ts';
import { Badge } from '#client/ui/status/badge.tsx';
import { numberInWords } from '#shared/core/figures.ts';
import { sum } from '#shared/orders/exact.ts';
import { CHANNEL_NAMES, codeName } from '#shared/reports/sales/origin-words.ts';
import type { ChannelSales, CodeSales, SalesReport } from '#shared/reports/sales/sales.ts';
import { ordersInWords } from '../wording.ts';
import { GrowingList } from './product-panels.tsx';
import { amountsInWords, phoneOrdersIn } from './wording.ts';

function channelRank({ channel, orders, takings }: ChannelSales, all: number): Rank {
  const share = numberInWords(t, orders / all, { style: 'percent' });
  return {
    key: channel,
    label: <span>{t(CHANNEL_NAMES[channel])}</span>,
    count: orders,
    figure: ordersInWords(orders),
    note: orders > 0 ? `${share} · ${amountsInWords(takings)}` : undefined,
  };
}

const codeRank = (code: CodeSales): Rank => ({
  key: code.id,
  label: (
    <span>
      <bdi>{code.title || t(codeName(code))}</bdi>{' '}
      {code.isRemoved && <Badge tone="neutral">{t('Removed')}</Badge>}
    </span>
  ),
  count: code.orders,
  figure: ordersInWords(code.orders),
  note: [code.feedName, amountsInWords(code.takings)].filter(Boolean).join(' · '),
});

export function OriginPanels({ report }: { report: SalesReport }): ReactElement {
  const { orders, channels, codes } = report;
  return (
    <Panels>
      {codes.length > 0 && (
        <Panel
          title={t('Orders from codes')}
          summary={t(
            '{scanned, number} of {count, plural, one {# phone order} other {# phone orders}} began with a scan of one of these.',
            { scanned: sum(codes.map((code) => code.orders)), count: phoneOrdersIn(report) },
          )}
        >
          <GrowingList rows={codes} shownAtFirst={4} rankOf={codeRank} />
        </Panel>
      )}
      <Panel title={t('Kiosk and phone')} summary={t('A pre-order counts on the day it is due.')}>
        <div>
          <RankedBars ranks={channels.map((each) => channelRank(each, orders))} outOf={orders} />
        </div>
      </Panel>
    </Panels>
  );
}
