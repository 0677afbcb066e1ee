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
import { placeName, rangeInWords } from './wording.ts';
import { t } from '#client/ui/language/t.ts';
import { msg } from '#shared/core/message.ts';
import { reasonOf } from '#shared/core/parse.ts';

const PERIODS = [
  { value: '1', label: msg('Today') },
  { value: '7', label: msg('{count, plural, one {# day} other {# days}}', { count: 7 }) },
  { value: '30', label: msg('{count, plural, one {# day} other {# days}}', { count: 30 }) },
  { value: '90', label: msg('{count, plural, one {# day} other {# days}}', { count: 90 }) },
  { value: 'custom', label: msg('Custom') },
] as const;

const USUAL_PERIOD = '7';

const EXPORTS = [
  {
    name: 'daily-totals',
    label: msg('Daily totals'),
    about: msg('Plays and screen time for each item, screen and day.'),
  },
  {
    name: 'every-play',
    label: msg('Every play'),
    about: msg('When each play began and how long it lasted. Kept for {days} days.', {
      days: RETENTION_DAYS,
    }),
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
  const state = useApi('GET /api/plays', {
    query,
    enabled: !fault,
    failureMessage: t(LOAD_FAILED),
  });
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
      <ChoiceGroup
        label={t('Period')}
        choices={PERIODS.map(({ value, label }) => ({ value, label: t(label) }))}
        value={period}
        onChange={setPeriod}
      />
      {period === 'custom' && (
        <div className={styles.dates}>
          {dayField(t('First day'), 'from')}
          {dayField(t('Last day'), 'to')}
        </div>
      )}
      <PlaceFilter place={place.toString()} report={report} />
    </>
  );

  return (
    <ReportPage
      title={t('Insights')}
      subtitle={
        report && !fault && !error
          ? t('Proof of play, {dates}', { dates: rangeInWords(report) })
          : t('Proof of play')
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
      label={t('Shop or screen')}
      value={place}
      onChange={({ target }) => choose(target.value)}
    >
      <option value="">{t('All screens')}</option>
      {/* An old address may name one that is gone, and there must be a way out of it. */}
      {place && !report && <option value={place}>…</option>}
      {hasShops && (
        <optgroup label={t('Shops')}>
          {shops.map(({ id, name, isRemoved }) => (
            <option key={id} value={`shopId=${id}`}>
              {placeName(name, isRemoved)}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label={t('Screens')}>
        {screens.map(({ id, name, shopName, isRemoved }) => (
          <option key={id} value={`screenId=${id}`}>
            {placeName(hasShops ? `${name}, ${shopName}` : name, isRemoved)}
          </option>
        ))}
      </optgroup>
    </SelectField>
  );
}
