import { useState, type ReactElement } from 'react';
import { FormDialog, type Closable } from '#client/common/forms/form-dialog.tsx';
import {
  BLANK_SCHEDULE,
  scheduleDraftOf,
  scheduleOf,
} from '#client/common/schedule/schedule-draft.ts';
import type { ScheduleDraft } from '#client/common/schedule/schedule-draft.ts';
import { DailyFields } from '#client/common/schedule/schedule-fields.tsx';
import { api } from '#client/data/http.ts';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { t } from '#client/ui/language/t.ts';
import { Message } from '#client/ui/status/message.tsx';
import type { GroupHoursChange } from '#shared/catalogue/catalogue-schemas.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { isSameHours } from '#shared/catalogue/edit-groups.ts';
import { groupIdFor } from '#shared/catalogue/groups.ts';
import { msg, type Message as Words } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { ruleInWords } from '#shared/schedule/describe.ts';
import { WEEKDAYS_MISSING, type Schedule } from '#shared/schedule/schedule.ts';

const TIME_MISSING = msg('Please choose the time from which this group is sold.');

function faultsOf({ weekdays, scheduledTime }: ScheduleDraft): Record<string, Words> {
  if (weekdays.length === 0) return { weekdays: WEEKDAYS_MISSING };
  return scheduledTime ? {} : { scheduledTime: TIME_MISSING };
}

function hoursOf(schedule?: Schedule): GroupHoursChange['hours'] {
  const { scheduledTime, scheduledEndTime, weekdays } = schedule ?? {};
  return scheduledTime ? { scheduledTime, scheduledEndTime, weekdays } : null;
}

export function GroupHoursDialog(
  props: Closable & { catalogue: Catalogue; group: string },
): ReactElement {
  const { catalogue, onClose } = props;
  // By its id, since a colleague may rename it meanwhile.
  const [id] = useState(() => groupIdFor(catalogue, props.group));
  const group = catalogue.groupNames[id] ?? props.group;
  const live = catalogue.groupHours?.[id];
  const [initial] = useState(live);
  // Hours have no dates, so the zone plays no part.
  const [fields, setFields] = useState(() =>
    initial ? scheduleDraftOf({ content: initial }, 'UTC') : BLANK_SCHEDULE,
  );
  const change = (changes: Partial<ScheduleDraft>): void =>
    setFields((before) => ({ ...before, ...changes }));
  const hasHours = fields.scheduleType === 'daily';
  const faults = hasHours ? faultsOf(fields) : {};
  const [fault] = Object.values(faults);
  const schedule = scheduleOf(fields);
  const isOvertaken = !isSameHours(live, initial) && !isSameHours(live, schedule);

  async function save(): Promise<void> {
    if (fault) throw new Refusal('invalid-input', fault);
    const body = { group, hours: hoursOf(schedule), expected: { hours: hoursOf(live) } };
    await api('POST /api/catalogue/group-hours', { body });
  }

  return (
    <FormDialog
      title={t('Hours for {group}', { group })}
      submitLabel={t('Save')}
      onSubmit={save}
      onClose={onClose}
    >
      <ChoiceGroup
        label={t('When it is sold')}
        choices={
          [
            { value: 'now', label: t('At all times') },
            { value: 'daily', label: t('At set hours') },
          ] as const
        }
        value={fields.scheduleType}
        onChange={(scheduleType) => change({ scheduleType })}
      />
      {hasHours && <DailyFields form={{ fields, change, isInvalid: (name) => name in faults }} />}
      {hasHours && !fault && (
        <Message tone="info">
          {t(
            '{hours}, by each shop’s own clock. At other times, boards and kiosks leave this group out.',
            { hours: ruleInWords(t, schedule) },
          )}
        </Message>
      )}
      {isOvertaken && (
        <Message tone="warning">
          {t('Someone else has just saved other hours: {hours}. Saving yours would replace them.', {
            hours: live ? ruleInWords(t, live) : t('At all times'),
          })}
        </Message>
      )}
    </FormDialog>
  );
}
