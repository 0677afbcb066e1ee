import type { ReactElement } from 'react';
import { urlOf } from '#client/data/http.ts';
import { useApi } from '#client/data/use-api.ts';
import { Timeframes } from '#client/ui/charts/console.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { msg, type Message } from '#shared/core/message.ts';
import { REPORTED_PAIRS, SALES_PERIODS, type SalesExport } from '#shared/reports/sales/sales.ts';
import { firstWeekday } from '#shared/schedule/week.ts';
import { LOAD_FAILED, ReportPage } from '../report-page.tsx';
import { useFilters } from '../use-filters.ts';
import { placeName, rangeInWords } from '../wording.ts';
import { SalesConsole } from './sales-console.tsx';
import { PERIOD_NAMES, phoneOrdersIn } from './wording.ts';

interface Export {
  name: SalesExport;
  label: Message;
  about: Message;
}

const EXPORTS: Export[] = [
  {
    name: 'days',
    label: msg('Days'),
    about: msg('Orders, takings and average ticket for each day.'),
  },
  {
    name: 'products',
    label: msg('Products'),
    about: msg('Orders, quantity and takings of all that sold.'),
  },
  { name: 'hours', label: msg('of the day|Hours'), about: msg('Orders in each hour of the day.') },
  {
    name: 'pairs',
    label: msg('Bought together'),
    about: msg('The {count} commonest pairs.', { count: REPORTED_PAIRS }),
  },
  {
    name: 'adverts',
    label: msg('Adverts'),
    about: msg('Each advert’s plays beside its product’s sales.'),
  },
  { name: 'taxes', label: msg('Tax'), about: msg('Net, tax and gross for each day and rate.') },
  { name: 'offers', label: msg('Offers'), about: msg('What each offer sold and saved.') },
  { name: 'choices', label: msg('Choices'), about: msg('How many times each was chosen.') },
];

const PHONE_EXPORTS: Export[] = [
  { name: 'channels', label: msg('Kiosk and phone'), about: msg('Orders and takings of each.') },
  {
    name: 'codes',
    label: msg('Orders from codes'),
    about: msg('What was ordered after a scan of each advert, or the poster.'),
  },
];

export function SalesPage(): ReactElement {
  const [chosen, change] = useFilters();
  const period = SALES_PERIODS.find((each) => each === chosen.get('period')) ?? 'today';
  const shopId = chosen.get('shop') ?? '';
  const query = { period, shopId: shopId || undefined, weekStart: firstWeekday(t) };
  const state = useApi('GET /api/sales', { query, failureMessage: t(LOAD_FAILED) });
  const { data: report, error } = state;
  const shops = report?.shops ?? [];
  const hasSales = report !== undefined && report.orders > 0;
  const hasPhones = report !== undefined && phoneOrdersIn(report) > 0;
  const files = [...EXPORTS, ...(hasPhones ? PHONE_EXPORTS : [])].map((file) => ({
    ...file,
    url: urlOf(`GET /api/sales/${file.name}.csv`, { query }),
  }));

  const filters = (
    <>
      <Timeframes
        choices={SALES_PERIODS.map((value) => ({ value, label: t(PERIOD_NAMES[value]) }))}
        value={period}
        onChange={(next) => change({ period: next })}
      />
      {(shops.length > 1 || shopId) && (
        <SelectField
          label={t('Shop')}
          value={shopId}
          onChange={({ target }) => change({ shop: target.value })}
        >
          <option value="">{t('All shops')}</option>
          {/* An old address may name one that is gone, and there must be a way out of it. */}
          {shopId && !report && <option value={shopId}>…</option>}
          {shops.map(({ id, name, isRemoved }) => (
            <option key={id} value={id}>
              {placeName(name, isRemoved)}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );

  return (
    <ReportPage
      title={t('Sales')}
      subtitle={
        report && !error
          ? t('Customers’ orders, {dates}', { dates: rangeInWords(report) })
          : t('Customers’ orders')
      }
      state={state}
      filters={filters}
      files={hasSales && files}
    >
      {report && <SalesConsole report={report} />}
    </ReportPage>
  );
}
