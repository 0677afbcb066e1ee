import { CalendarClock, CircleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { bind, type Form } from '#client/content-types/form/form.ts';
import { Checkbox } from '#client/ui/fields/checkbox.tsx';
import { ChoiceGroup, ToggleGroup } from '#client/ui/fields/choice-group.tsx';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import { shortWeekdayName, weekdayName } from '#shared/schedule/calendar-words.ts';
import { describeSchedule } from '#shared/schedule/describe.ts';
import type { StoredStatus } from '#shared/schedule/on-air.ts';
import { weekdaysInOrder } from '#shared/schedule/week.ts';
import { startOf } from '#shared/schedule/windows.ts';
import { localDateAt } from '#shared/schedule/zone.ts';
import { isUsableDate, LAST_DATE, zoneNote } from './date-fields.ts';
import { expiryOf, scheduleOf, type ScheduleDraft } from './schedule-draft.ts';
import { scheduleFaultOf, type ScheduleEdit } from './schedule-faults.ts';
import styles from './schedule-fields.module.css';
import { SUBJECT_WORDS } from './subjects.ts';

interface ScheduleFieldsProps {
  form: Form<ScheduleDraft>;
  draft: ScheduleEdit & { status: StoredStatus; timeZone: string };
  now: number;
  /** Whether TVs that are not paired may play the feed. */
  isPublic?: boolean;
  /** For an item whose own schedule is not all that times it. */
  note?: string;
}

export function ScheduleFields(props: ScheduleFieldsProps): ReactElement {
  const { form, draft, now, isPublic, note } = props;
  const { scheduleType, hasEnd } = form.fields;
  const date = { type: 'date', min: localDateAt(now, draft.timeZone), max: LAST_DATE };
  const { scheduledDate = '', ...schedule } = scheduleOf(form.fields);
  const startsLater = isUsableDate(scheduledDate)
    ? startOf({ ...schedule, scheduledDate }, draft.timeZone) > now
    : scheduleType === 'later';
  return (
    <div className={styles.schedule}>
      <ChoiceGroup
        label={t('Schedule')}
        choices={
          [
            { value: 'now', label: t(SUBJECT_WORDS[draft.subject ?? 'item'].now) },
            { value: 'later', label: t('Later') },
            { value: 'daily', label: t('Daily') },
          ] as const
        }
        value={scheduleType}
        onChange={(value) => form.change({ scheduleType: value })}
      />
      {scheduleType === 'later' && (
        <div className={styles.pair}>
          <TextField label={t('Date')} required {...date} {...bind(form, 'scheduledDate')} />
          <TextField label={t('Time')} type="time" required {...bind(form, 'scheduledTime')} />
        </div>
      )}
      {scheduleType === 'daily' && (
        <>
          <DailyFields form={form} />
          <div className={styles.pair}>
            <TextField label={t('First day (optional)')} {...date} {...bind(form, 'firstDay')} />
          </div>
        </>
      )}
      <Checkbox
        label={t('Stop on a date')}
        checked={hasEnd}
        onChange={(checked) => form.change({ hasEnd: checked })}
      />
      {hasEnd && (
        <div className={styles.pair}>
          <TextField label={t('End date')} required {...date} {...bind(form, 'endDate')} />
          <TextField label={t('End time (optional)')} type="time" {...bind(form, 'endTime')} />
        </div>
      )}
      <ReadBack {...{ draft, now, note }} />
      {isPublic && startsLater && (
        <Message tone="info">
          {t(
            'A TV that is not paired must reach the server to start this item. Paired screens get it ahead, and start it even offline.',
          )}
        </Message>
      )}
    </div>
  );
}

function ReadBack({ draft, now, note }: Omit<ScheduleFieldsProps, 'form'>): ReactElement {
  const { subject = 'item', fields, status, timeZone } = draft;
  const fault = scheduleFaultOf(draft, timeZone, now);
  const isWrong = fault !== undefined && !fault.isBlank;
  const tone = isWrong ? 'error' : 'success';
  const item = { status, content: scheduleOf(fields), expiresAt: expiryOf(fields, timeZone) };
  const hasTimes = fields.scheduleType !== 'now' || fields.hasEnd;
  const words = (!hasTimes && note) || describeSchedule(t, item, timeZone, now, subject);
  return (
    <output
      className={styles.words}
      data-tone={tone}
      aria-label={t(SUBJECT_WORDS[subject].readBack)}
    >
      {isWrong ? <CircleAlert /> : <CalendarClock />}
      <span>
        {fault ? t(fault.message) : words}{' '}
        {hasTimes && note && <small className="hint">{note}</small>}
        {hasTimes && (
          <small className="hint">{zoneNote(timeZone, subject === 'item' ? 'feed' : 'shop')}</small>
        )}
      </span>
    </output>
  );
}

function endHintOf({ scheduledTime, scheduledEndTime }: ScheduleDraft): string | undefined {
  if (!scheduledEndTime) return t('Midnight if left empty');
  const isNextDay = scheduledEndTime !== '00:00' && scheduledEndTime <= scheduledTime;
  return isNextDay ? t('Runs past midnight') : undefined;
}

export function DailyFields({ form }: { form: Form<ScheduleDraft> }): ReactElement {
  return (
    <>
      <ToggleGroup
        label={t('Days')}
        choices={weekdaysInOrder(t).map((value) => ({
          value,
          label: shortWeekdayName(t, value),
          fullName: weekdayName(t, value),
        }))}
        values={form.fields.weekdays}
        invalid={form.isInvalid('weekdays')}
        onChange={(weekdays) => form.change({ weekdays })}
      />
      <div className={styles.pair}>
        <TextField label={t('Time')} type="time" required {...bind(form, 'scheduledTime')} />
        <TextField
          label={t('Until (optional)')}
          type="time"
          hint={endHintOf(form.fields)}
          {...bind(form, 'scheduledEndTime')}
        />
      </div>
    </>
  );
}
