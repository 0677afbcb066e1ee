import type { ReactElement } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { ToggleGroup } from '#client/ui/fields/toggle-group.tsx';
import { ALL_WEEKDAYS, shortWeekdayName, weekdayName } from '#shared/schedule/calendar-words.ts';
import type { ScheduleDraft } from './schedule-draft.ts';
import styles from './schedule-fields.module.css';

const DAYS = ALL_WEEKDAYS.map((value) => ({
  value,
  label: shortWeekdayName(value),
  fullName: weekdayName(value),
}));

function endHintOf({ scheduledTime, scheduledEndTime }: ScheduleDraft): string | undefined {
  if (!scheduledEndTime) return 'Midnight if left empty';
  const isNextDay = scheduledEndTime !== '00:00' && scheduledEndTime <= scheduledTime;
  return isNextDay ? 'Runs past midnight' : undefined;
}

export function DailyFields({ form }: { form: Form<ScheduleDraft> }): ReactElement {
  return (
    <>
      <ToggleGroup
        label="Days"
        choices={DAYS}
        values={form.fields.weekdays}
        invalid={form.isInvalid('weekdays')}
        onChange={(weekdays) => form.change({ weekdays })}
      />
      <div className={styles.pair}>
        <TextField label="Time" type="time" required {...bind(form, 'scheduledTime')} />
        <TextField
          label="Until (optional)"
          type="time"
          hint={endHintOf(form.fields)}
          {...bind(form, 'scheduledEndTime')}
        />
      </div>
    </>
  );
}
