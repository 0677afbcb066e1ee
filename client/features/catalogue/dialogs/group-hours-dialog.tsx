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
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { groupIdFor } from '#shared/catalogue/groups.ts';
import { msg, type Message as Words } from '#shared/core/message.ts';
import { Refusal } from '#shared/core/refusal.ts';
import { ruleInWords } from '#shared/schedule/describe.ts';
import { WEEKDAYS_MISSING } from '#shared/schedule/schedule.ts';

const TIME_MISSING = msg('Please choose the time from which this group is sold.');

function faultsOf({ weekdays, scheduledTime }: ScheduleDraft): Record<string, Words> {
  if (weekdays.length === 0) return { weekdays: WEEKDAYS_MISSING };
  return scheduledTime ? {} : { scheduledTime: TIME_MISSING };
}

export function GroupHoursDialog(
  props: Closable & { catalogue: Catalogue; group: string },
): ReactElement {
  const { catalogue, group, onClose } = props;
  const [fields, setFields] = useState(() => {
    const content = catalogue.groupHours?.[groupIdFor(catalogue, group)];
    // Hours have no dates, so the zone plays no part.
    return content ? scheduleDraftOf({ content }, 'UTC') : BLANK_SCHEDULE;
  });
  const change = (changes: Partial<ScheduleDraft>): void =>
    setFields((before) => ({ ...before, ...changes }));
  const hasHours = fields.scheduleType === 'daily';
  const faults = hasHours ? faultsOf(fields) : {};
  const [fault] = Object.values(faults);
  const schedule = scheduleOf(fields);

  async function save(): Promise<void> {
    if (fault) throw new Refusal('invalid-input', fault);
    const { scheduledTime = '', scheduledEndTime, weekdays } = schedule;
    const hours = hasHours ? { scheduledTime, scheduledEndTime, weekdays } : null;
    await api('POST /api/catalogue/group-hours', { body: { group, hours } });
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
    </FormDialog>
  );
}
