import type { ReactElement } from 'react';
import { SelectField } from '#client/ui/fields/select-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { MAX_PANELS, MAX_WALL_SIDE } from '#shared/walls/limits.ts';
import { resized, type Places } from './draft.ts';
import styles from './walls.module.css';

function sizesBeside(other: number): ReactElement[] {
  const length = Math.min(MAX_WALL_SIDE, Math.floor(MAX_PANELS / other));
  return Array.from({ length }, (_, index) => <option key={index}>{index + 1}</option>);
}

interface GridFieldsProps {
  places: Places;
  onChange: (places: Places) => void;
}

export function GridFields({ places, onChange }: GridFieldsProps): ReactElement {
  const { columns, rows } = places;
  return (
    <div className={styles.pair}>
      <SelectField
        label={t('Screens across')}
        value={columns}
        onChange={({ target }) => onChange(resized(places, Number(target.value), rows))}
      >
        {sizesBeside(rows)}
      </SelectField>
      <SelectField
        label={t('Screens down')}
        value={rows}
        onChange={({ target }) => onChange(resized(places, columns, Number(target.value)))}
      >
        {sizesBeside(columns)}
      </SelectField>
    </div>
  );
}
