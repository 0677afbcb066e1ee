import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '#client/ui/buttons/button.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { MAX_GAP_MM } from '#shared/walls/limits.ts';
import type { Measure } from './measures.ts';
import type { WallDraft } from './use-wall-draft.ts';
import styles from './walls.module.css';

export function BezelFields({ wall }: { wall: WallDraft }): ReactElement {
  const { draft, edit, measures } = wall;

  function field(measure: Measure, label: string): ReactElement {
    const { fault } = measures[measure];
    return (
      <TextField
        label={label}
        inputMode="decimal"
        autoComplete="off"
        error={fault && t(fault)}
        value={draft[measure]}
        onChange={({ target }) => edit({ [measure]: target.value })}
      />
    );
  }

  function gap(measure: Measure, label: string): ReactElement {
    const nudge = (by: number): void => {
      const value = Math.round(measures[measure].value + by);
      edit({ [measure]: String(Math.min(Math.max(value, 0), MAX_GAP_MM)) });
    };
    return (
      <fieldset className={styles.gap} aria-label={label}>
        {field(measure, label)}
        <IconButton
          icon={Minus}
          variant="secondary"
          label={t('1 mm less')}
          onClick={() => nudge(-1)}
        />
        <IconButton
          icon={Plus}
          variant="secondary"
          label={t('1 mm more')}
          onClick={() => nudge(1)}
        />
      </fieldset>
    );
  }

  return (
    <>
      <p className="hint">
        {t(
          'Measure from the edge of one picture to the edge of the next, across both bezels. It is right when the test pattern’s yellow lines run straight from TV to TV.',
        )}
      </p>
      {field('inches', t('Size of one TV (inches)'))}
      {draft.places.columns > 1 && gap('columnGapMm', t('Gap side by side (mm)'))}
      {draft.places.rows > 1 && gap('rowGapMm', t('Gap between rows (mm)'))}
    </>
  );
}
