import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { Card } from '#client/ui/layout/card.tsx';
import { capitalised } from '#shared/core/capitalised.ts';
import type { Day } from '#shared/programme/week.ts';
import { dateInWords, shortWeekdayName } from '#shared/schedule/calendar-words.ts';
import { startOfWeek } from '#shared/schedule/week.ts';
import { DAY_MS, startOfDay, weekdayOf } from '#shared/schedule/zone.ts';
import { zoneNote } from '#client/common/schedule/date-fields.ts';
import { HourScale, Track, TrackKey, type Moment } from './track.tsx';
import styles from './week-card.module.css';

const WEEK_MS = 7 * DAY_MS;

interface WeekCardProps {
  week: readonly Day[];
  moment: Moment;
  timeZone: string;
}

export function WeekCard({ week, moment, timeZone }: WeekCardProps): ReactElement {
  const { chosen, now, choose } = moment;
  const firstDay = startOfWeek(t, chosen);
  const lastDay = firstDay + 6 * DAY_MS;
  return (
    <Card aria-label={t('Week')}>
      <div className={styles.top}>
        <h2 aria-live="polite">
          {capitalised(
            t,
            t('dates|{first} to {last}', {
              first: dateInWords(t, firstDay, firstDay),
              last: dateInWords(t, lastDay, now),
            }),
          )}
        </h2>
        <IconButton
          icon={ChevronLeft}
          label={t('Previous week')}
          onClick={() => choose(chosen - WEEK_MS)}
        />
        <Button onClick={() => choose()}>{t('Now')}</Button>
        <IconButton
          icon={ChevronRight}
          label={t('after this one|Next week')}
          onClick={() => choose(chosen + WEEK_MS)}
        />
      </div>
      <div className={styles.days}>
        <span />
        <HourScale />
        {week.map((day) => (
          <DayRow key={day.date} day={day} moment={moment} />
        ))}
      </div>
      <TrackKey lanes={week[0]?.lanes ?? []} />
      <p className="hint">
        {t('Choose any point to see what plays then.')} {zoneNote(timeZone)}
      </p>
    </Card>
  );
}

function DayRow({ day, moment }: { day: Day; moment: Moment }): ReactElement {
  const { date, lanes, gaps } = day;
  const chosenDate = startOfDay(moment.chosen);
  return (
    <>
      <button
        type="button"
        className={clsx('hint', styles.day)}
        aria-pressed={date === chosenDate}
        aria-current={date === startOfDay(moment.now) && 'date'}
        onClick={() => moment.choose(date + moment.chosen - chosenDate)}
      >
        {shortWeekdayName(t, weekdayOf(date))} <b>{new Date(date).getUTCDate()}</b>
      </button>
      <Track date={date} lanes={lanes} gaps={gaps} moment={moment} />
    </>
  );
}
