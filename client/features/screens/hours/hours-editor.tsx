import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '#client/ui/buttons/button.tsx';
import { namesInWords } from '#client/data/fleet/fleet-words.ts';
import { ALL_WEEKDAYS, weekdayName } from '#shared/schedule/calendar-words.ts';
import { HourSetFields } from './hour-set-fields.tsx';
import { closedDaysOf, replaceSet, USUAL_TIMES, type HourSet } from './hour-sets.ts';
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
          label={place === 0 ? 'Usual hours' : `Other hours ${place}`}
          set={set}
          onChange={(changed) => onChange(replaceSet(sets, place, changed))}
          onRemove={sets.length > 1 ? () => onChange(sets.toSpliced(place, 1)) : undefined}
        />
      ))}
      {closedDays.length > 0 && <p>Closed on {namesInWords(closedDays.map(weekdayName))}.</p>}
      {sets.length < ALL_WEEKDAYS.length && (
        <Button icon={Plus} onClick={addSet}>
          Different hours on some days
        </Button>
      )}
    </div>
  );
}
