import type { ReactElement } from 'react';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Day } from '#shared/programme/week.ts';
import { dateInWords, weekdayName } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, MINUTE_MS, weekdayOf } from '#shared/schedule/zone.ts';
import { useWorkspace } from '../workspace.ts';
import styles from './day-card.module.css';
import type { Moment } from './moment.ts';
import { spansInWords } from './span-words.ts';
import { HourScale, Track } from './track.tsx';

/** The chosen day with its lanes named. */
export function DayCard({ day, moment }: { day: Day; moment: Moment }): ReactElement {
  const { edit } = useWorkspace();
  const { date, lengthMs } = day;
  const lanes = day.lanes.filter(({ spans }) => spans.length > 0);
  return (
    <Card aria-label="Chosen day">
      <h2>
        {weekdayName(weekdayOf(date))} {dateInWords(date, moment.now)}
      </h2>
      {lengthMs !== DAY_MS && (
        <Message tone="info">
          The clocks go {lengthMs < DAY_MS ? 'forward' : 'back'}, so this day has{' '}
          {lengthMs / (60 * MINUTE_MS)} hours.
        </Message>
      )}
      {lanes.length === 0 ? (
        <p>Nothing plays on this day. Drafts and paused items are left out.</p>
      ) : (
        <div className={styles.lanes}>
          <HourScale />
          <ul>
            {lanes.map((lane) => (
              <li key={lane.item.id}>
                <button type="button" title="Edit" onClick={() => edit(lane.item)}>
                  <bdi>{lane.item.content.title}</bdi> <span>{spansInWords(lane.spans)}</span>
                </button>
                <Track date={date} lanes={[lane]} gaps={[]} moment={moment} />
              </li>
            ))}
          </ul>
        </div>
      )}
    </Card>
  );
}
