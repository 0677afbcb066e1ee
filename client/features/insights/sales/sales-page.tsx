import type { ReactElement } from 'react';
import { urlOf } from '#client/data/http.ts';
import { useApi } from '#client/data/use-api.ts';
import { Timeframes } from '#client/ui/charts/console.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { REPORTED_PAIRS, SALES_PERIODS, type SalesExport } from '#shared/reports/sales/sales.ts';
import { LOAD_FAILED, ReportPage } from '../report-page.tsx';
import { useFilters } from '../use-filters.ts';
import { rangeInWords } from '../wording.ts';
import { SalesConsole } from './sales-console.tsx';
import { PERIOD_NAMES } from './wording.ts';

const PERIODS = SALES_PERIODS.map((value) => ({ value, label: PERIOD_NAMES[value] }));

const EXPORTS: { name: SalesExport; label: string; about: string }[] = [
  { name: 'days', label: 'Days', about: 'Orders, takings and average ticket for each day.' },
  { name: 'products', label: 'Products', about: 'Orders, quantity and takings of all that sold.' },
  { name: 'hours', label: 'Hours', about: 'Orders in each hour of the day.' },
  { name: 'pairs', label: 'Bought together', about: `The ${REPORTED_PAIRS} commonest pairs.` },
  { name: 'adverts', label: 'Adverts', about: 'Each advert’s plays beside its product’s sales.' },
];

export function SalesPage(): ReactElement {
  const [chosen, change] = useFilters();
  const period = SALES_PERIODS.find((each) => each === chosen.get('period')) ?? 'today';
  const shopId = chosen.get('shop') ?? '';
  const query = { period, shopId: shopId || undefined };
  const state = useApi('GET /api/sales', { query, failureMessage: LOAD_FAILED });
  const { data: report, error } = state;
  const shops = report?.shops ?? [];
  const hasSales = report !== undefined && report.orders > 0;
  const files = EXPORTS.map((file) => ({
    ...file,
    url: urlOf(`GET /api/sales/${file.name}.csv`, { query }),
  }));

  const filters = (
    <>
      <Timeframes choices={PERIODS} value={period} onChange={(next) => change({ period: next })} />
      {(shops.length > 1 || shopId) && (
        <SelectField
          label="Shop"
          value={shopId}
          onChange={({ target }) => change({ shop: target.value })}
        >
          <option value="">All shops</option>
          {/* An old address may name one that is gone, and there must be a way out of it. */}
          {shopId && !report && <option value={shopId}>…</option>}
          {shops.map(({ id, name, isRemoved }) => (
            <option key={id} value={id}>
              {name}
              {isRemoved && ' (removed)'}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );

  return (
    <ReportPage
      title="Sales"
      subtitle={report && !error ? `Kiosk orders, ${rangeInWords(report)}` : 'Kiosk orders'}
      state={state}
      filters={filters}
      files={hasSales && files}
    >
      {report && <SalesConsole report={report} />}
    </ReportPage>
  );
}
