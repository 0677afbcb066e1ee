import { clsx } from 'clsx';
import { useState, type ReactElement } from 'react';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Preview } from '#shared/catalogue/price-list/preview.ts';
import { placeOf } from '#shared/catalogue/price-list/roles.ts';
import styles from './column-list.module.css';
import type { Choices, Proposal } from './requests.ts';

interface ColumnListProps {
  proposal: Proposal;
  onChange: (changes: Partial<Choices>) => void;
}

type Columns = Preview['layout']['columns'];

/** One that is empty and ignored has nothing to correct. */
function inOrder(first: Columns, columns: Columns): Columns {
  const read = new Set(first.flatMap(({ number, role }) => (role === 'ignore' ? [] : number)));
  return columns
    .filter(({ number, role, samples }) => read.has(number) || role !== 'ignore' || samples[0])
    .toSorted((one, other) => Number(read.has(other.number)) - Number(read.has(one.number)));
}

/** The top of the person's sheet, with what we take each column for. */
export function ColumnList({ proposal, onChange }: ColumnListProps): ReactElement {
  const { choices, preview } = proposal;
  const { workbook, headingRow, topRows, columns, roles, isRemembered } = preview.layout;

  // Those that are read come first, as a till's export has dozens. A correction moves none.
  const [first] = useState(columns);
  const shown = inOrder(first, columns);

  function correct(number: number, role: string): void {
    // A role that only one column can have moves to this one.
    const others = Object.entries(choices.columns).map(([other, had]) => {
      const isTaken = placeOf(role) && placeOf(had) === placeOf(role);
      return [other, isTaken ? 'ignore' : had] as const;
    });
    onChange({ columns: { ...Object.fromEntries(others), [number]: role } });
  }

  return (
    <section className={styles.section}>
      <div>
        <h3>{t('Columns')}</h3>
        <p className="note">
          {isRemembered
            ? t('Read as you corrected them last time. You can change them again.')
            : t('Check what each column holds. What you correct is remembered for next time.')}
        </p>
      </div>
      <ul className={styles.columns} aria-label={t('Columns')}>
        {shown.map(({ number, heading, samples, role: read }) => {
          const role = choices.columns[number] ?? read;
          return (
            <li key={number} className={clsx(role === 'ignore' && styles.ignored)}>
              <SelectField
                label={heading || t('Column {number}', { number })}
                value={role}
                onChange={({ target }) => correct(number, target.value)}
              >
                {roles.map(({ value, label }) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </SelectField>
              {samples.map((sample, place) => (
                <samp key={place}>{sample}</samp>
              ))}
            </li>
          );
        })}
      </ul>
      <div className={styles.source}>
        <SelectField
          label={t('Headings')}
          value={choices.headingRow ?? headingRow}
          onChange={({ target }) => onChange({ headingRow: Number(target.value) })}
        >
          <option value={0}>{t('The list has none')}</option>
          {topRows.map(({ row, text }) => (
            <option key={row} value={row}>
              {t('Row {row}: {text}', { row, text })}
            </option>
          ))}
        </SelectField>
        {workbook && workbook.sheets.length > 1 && (
          <SelectField
            label={t('workbook|Sheet')}
            value={choices.sheet ?? workbook.sheet}
            onChange={({ target }) =>
              onChange({
                sheet: Number(target.value),
                headingRow: undefined,
                columns: {},
                answers: {},
              })
            }
          >
            {workbook.sheets.map(({ number, name }) => (
              <option key={number} value={number}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
      </div>
    </section>
  );
}
