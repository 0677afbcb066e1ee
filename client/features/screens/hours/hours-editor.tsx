import { Coffee, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { ToggleGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { listInWords } from '#shared/core/figures.ts';
import { ALL_WEEKDAYS, shortWeekdayName, weekdayName } from '#shared/schedule/calendar-words.ts';
import { weekdaysInOrder } from '#shared/schedule/week.ts';
import {
  closedDaysOf,
  isPastMidnight,
  replaceSet,
  USUAL_TIMES,
  withBreak,
  type HourSet,
  type Times,
} from './hour-sets.ts';
import styles from './hours.module.css';

interface HoursEditorProps {
  sets: HourSet[];
  onChange: (sets: HourSet[]) => void;
}

export function HoursEditor({ sets, onChange }: HoursEditorProps): ReactElement {
  const closedDays = closedDaysOf(sets);
  const addSet = (): void =>
    onChange([...sets, { weekdays: closedDays.slice(0, 1), times: [USUAL_TIMES] }]);

  return (
    <div className={styles.editor}>
      {sets.map((set, place) => (
        <HourSetFields
          key={place}
          label={place === 0 ? t('Usual hours') : t('Other hours {place, number}', { place })}
          set={set}
          onChange={(changed) => onChange(replaceSet(sets, place, changed))}
          onRemove={sets.length > 1 ? () => onChange(sets.toSpliced(place, 1)) : undefined}
        />
      ))}
      {closedDays.length > 0 && (
        <p className="note">
          {t('Closed on {days}.', {
            days: listInWords(
              t,
              closedDays.map((day) => weekdayName(t, day)),
            ),
          })}
        </p>
      )}
      {sets.length < ALL_WEEKDAYS.length && (
        <Button icon={Plus} onClick={addSet}>
          {t('Different hours on some days')}
        </Button>
      )}
    </div>
  );
}

interface HourSetFieldsProps {
  label: string;
  set: HourSet;
  onChange: (set: HourSet) => void;
  onRemove?: () => void;
}

function HourSetFields({ label, set, onChange, onRemove }: HourSetFieldsProps): ReactElement {
  const setTimes = (times: Times[]): void => onChange({ ...set, times });
  const removeTimes = (place: number): void =>
    set.times.length > 1 ? setTimes(set.times.toSpliced(place, 1)) : onRemove?.();

  return (
    <fieldset className={styles.set} aria-label={label}>
      <ToggleGroup
        label={t('Open on')}
        choices={weekdaysInOrder(t).map((day) => ({
          value: day,
          label: shortWeekdayName(t, day),
          fullName: weekdayName(t, day),
        }))}
        values={set.weekdays}
        invalid={false}
        onChange={(weekdays) => onChange({ ...set, weekdays })}
      />
      {set.times.map((times, place) => (
        <div key={place} className={styles.times}>
          <TextField
            type="time"
            label={t(place === 0 ? 'Opens' : 'Reopens')}
            value={times.opens}
            onChange={({ target }) =>
              setTimes(set.times.with(place, { ...times, opens: target.value }))
            }
          />
          <TextField
            type="time"
            label={t(isPastMidnight(times) ? 'Closes next day' : 'Closes')}
            value={times.closes}
            onChange={({ target }) =>
              setTimes(set.times.with(place, { ...times, closes: target.value }))
            }
          />
          {(set.times.length > 1 || onRemove) && (
            <IconButton
              icon={X}
              label={t('Remove these times')}
              onClick={() => removeTimes(place)}
            />
          )}
        </div>
      ))}
      <Button variant="quiet" icon={Coffee} onClick={() => setTimes(withBreak(set.times))}>
        {t('Add a break')}
      </Button>
    </fieldset>
  );
}
