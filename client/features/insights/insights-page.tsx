import type { ReactElement, ReactNode } from 'react';
import { urlOf } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { addDays } from '#shared/reports/plays/days.ts';
import { RETENTION_DAYS } from '#shared/reports/plays/limits.ts';
import { playQuerySchema, type PlayReport } from '#shared/reports/plays/report.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import { LOAD_FAILED, ReportPage } from './report-page.tsx';
import styles from './report-page.module.css';
import { Report } from './report.tsx';
import { useFilters } from './use-filters.ts';
import { rangeInWords } from './wording.ts';
import { t } from '#client/ui/language/t.ts';
import { reasonOf } from '#shared/core/parse.ts';

const PERIODS = [
  { value: '1', label: 'Today' },
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '90', label: '90 days' },
  { value: 'custom', label: 'Custom' },
] as const;

const USUAL_PERIOD = '7';

const EXPORTS = [
  {
    name: 'daily-totals',
    label: 'Daily totals',
    about: 'Plays and screen time for each item, screen and day.',
  },
  {
    name: 'every-play',
    label: 'Every play',
    about: `When each play began and how long it lasted. Kept for ${RETENTION_DAYS} days.`,
  },
] as const;

export function InsightsPage(): ReactElement {
  const today = localDateAt(useNow(), useUser().timeZone);
  const [chosen, change] = useFilters();
  const read = (name: string): string => chosen.get(name) ?? '';
  const period = PERIODS.find(({ value }) => value === read('period'))?.value ?? USUAL_PERIOD;
  const range = { from: read('from'), to: read('to') };
  const [shopId, screenId] = [read('shop'), read('screen')];
  const place = new URLSearchParams(screenId ? { screenId } : shopId && { shopId });
  // The server counts back from each shop's own today, which may not be this account's.
  const days = period === 'custom' ? range : { days: Number(period) };
  const issue = playQuerySchema.safeParse(days).error?.issues[0];
  const fault = issue && t(reasonOf(issue));

  const query = { ...days, ...Object.fromEntries(place) };
  const state = useApi('GET /api/plays', { query, enabled: !fault, failureMessage: LOAD_FAILED });
  const { data: report, error } = state;
  const hasPlays = report !== undefined && report.items.length > 0;
  const files = EXPORTS.map((file) => ({
    ...file,
    url: urlOf(`GET /api/plays/${file.name}.csv`, { query }),
  }));

  // A custom period starts out as the days that were on show.
  function setPeriod(next: string): void {
    const shown = report ?? { from: addDays(today, 1 - Number(USUAL_PERIOD)), to: today };
    const { from, to } = next === 'custom' ? shown : { from: '', to: '' };
    change({ period: next, from, to });
  }

  const dayField = (label: string, end: 'from' | 'to'): ReactElement => (
    <TextField
      label={label}
      type="date"
      value={range[end]}
      onChange={({ target }) => change({ [end]: target.value })}
    />
  );
  const filters = (
    <>
      <ChoiceGroup label="Period" choices={PERIODS} value={period} onChange={setPeriod} />
      {period === 'custom' && (
        <div className={styles.dates}>
          {dayField('First day', 'from')}
          {dayField('Last day', 'to')}
        </div>
      )}
      <PlaceFilter place={place.toString()} report={report} />
    </>
  );

  return (
    <ReportPage
      title="Insights"
      subtitle={
        report && !fault && !error ? `Proof of play, ${rangeInWords(report)}` : 'Proof of play'
      }
      state={state}
      fault={fault}
      filters={filters}
      files={hasPlays && files}
    >
      {report && <Report report={report} />}
    </ReportPage>
  );
}

/** `place` is `shopId=…`, `screenId=…`, or empty for every screen. */
function PlaceFilter({ place, report }: { place: string; report?: PlayReport }): ReactNode {
  const [, change] = useFilters();
  const { shops = [], screens = [] } = report?.choices ?? {};
  const hasShops = shops.length > 1;
  if (screens.length === 0 && !place) return null;

  function choose(next: string): void {
    const chosen = new URLSearchParams(next);
    change({ shop: chosen.get('shopId') ?? '', screen: chosen.get('screenId') ?? '' });
  }

  return (
    <SelectField
      label="Shop or screen"
      value={place}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">All screens</option>
      {/* An old address may name one that is gone, and there must be a way out of it. */}
      {place && !report && <option value={place}>…</option>}
      {hasShops && (
        <optgroup label="Shops">
          {shops.map(({ id, name, isRemoved }) => (
            <option key={id} value={`shopId=${id}`}>
              {name}
              {isRemoved && ' (removed)'}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="Screens">
        {screens.map(({ id, name, shopName, isRemoved }) => (
          <option key={id} value={`screenId=${id}`}>
            {name}
            {hasShops && `, ${shopName}`}
            {isRemoved && ' (removed)'}
          </option>
        ))}
      </optgroup>
    </SelectField>
  );
}
