import type { ReactElement } from 'react';
import { urlOf } from '#client/data/http.ts';
import { useUser } from '#client/data/session/session.ts';
import { useApi } from '#client/data/use-api.ts';
import { useNow } from '#client/data/use-now.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { RETENTION_DAYS } from '#shared/reports/plays/limits.ts';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import styles from './insights-page.module.css';
import { LOAD_FAILED, ReportPage } from './report-page.tsx';
import { Report } from './report.tsx';
import { PERIODS, useSelection, type Selection } from './selection.ts';
import { rangeInWords } from './wording.ts';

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
  const { timeZone } = useUser();
  const selection = useSelection(localDateAt(useNow(), timeZone));
  const { query, fault } = selection;
  const state = useApi('GET /api/plays', { query, enabled: !fault, failureMessage: LOAD_FAILED });
  const { data: report, error } = state;
  const hasPlays = report !== undefined && report.items.length > 0;
  const files = EXPORTS.map((file) => ({
    ...file,
    url: urlOf(`GET /api/plays/${file.name}.csv`, { query }),
  }));

  return (
    <ReportPage
      title="Insights"
      subtitle={
        report && !fault && !error ? `Proof of play, ${rangeInWords(report)}` : 'Proof of play'
      }
      state={state}
      fault={fault}
      filters={<Filters selection={selection} report={report} />}
      files={hasPlays && files}
    >
      {report && <Report report={report} />}
    </ReportPage>
  );
}

interface FiltersProps {
  selection: Selection;
  report?: PlayReport;
}

function Filters({ selection, report }: FiltersProps): ReactElement {
  const { period, range, place, setPeriod, setRange, setPlace } = selection;
  const { shops = [], screens = [] } = report?.choices ?? {};
  const hasShops = shops.length > 1;
  return (
    <div className={styles.filters}>
      <ChoiceGroup
        label="Period"
        choices={PERIODS}
        value={period}
        onChange={(next) => setPeriod(next, report)}
      />
      {period === 'custom' && (
        <div className={styles.dates}>
          <TextField
            label="First day"
            type="date"
            value={range.from}
            onChange={({ target }) => setRange({ ...range, from: target.value })}
          />
          <TextField
            label="Last day"
            type="date"
            value={range.to}
            onChange={({ target }) => setRange({ ...range, to: target.value })}
          />
        </div>
      )}
      {(screens.length > 0 || place) && (
        <SelectField
          label="Shop or screen"
          value={place}
          onChange={({ target }) => setPlace(target.value)}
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
      )}
    </div>
  );
}
