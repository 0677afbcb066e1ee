import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import type { PlayReport } from '#shared/reports/plays/report.ts';
import styles from './filters.module.css';
import { PERIODS, type Selection } from './selection.ts';

interface FiltersProps {
  selection: Selection;
  report?: PlayReport;
}

export function Filters({ selection, report }: FiltersProps): ReactElement {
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
