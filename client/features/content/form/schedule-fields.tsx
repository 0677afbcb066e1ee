import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/choice-group.tsx';
import { TextField } from '#client/ui/text-field.tsx';
import { bind, type Form } from './form.ts';
import styles from './schedule-fields.module.css';

const CHOICES = [
  { value: 'now', label: 'Show now' },
  { value: 'later', label: 'Later' },
  { value: 'daily', label: 'Daily' },
] as const;

interface ScheduleFieldsProps {
  form: Form;
  today: string;
  timeZone: string;
}

export function ScheduleFields({ form, today, timeZone }: ScheduleFieldsProps): ReactElement {
  const { scheduleType } = form.fields;
  const zone = timeZone.replaceAll('_', ' ');
  const hints = {
    now: 'Plays as soon as it is saved.',
    later: `Starts at this date and time (${zone}).`,
    daily: `Plays every day from this time until midnight (${zone}).`,
  };
  return (
    <>
      <ChoiceGroup
        label="Schedule"
        hint={hints[scheduleType]}
        choices={CHOICES}
        value={scheduleType}
        onChange={(value) => form.change({ scheduleType: value })}
      />
      {scheduleType !== 'now' && (
        <div className={styles.start}>
          {scheduleType === 'later' && (
            <TextField
              label="Date"
              type="date"
              min={today}
              required
              {...bind(form, 'scheduledDate')}
            />
          )}
          <TextField label="Time" type="time" required {...bind(form, 'scheduledTime')} />
        </div>
      )}
    </>
  );
}
