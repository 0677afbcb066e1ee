import type { ReactElement } from 'react';
import { Card } from '#client/ui/layout/card.tsx';
import { Message } from '#client/ui/status/message.tsx';
import type { Day } from '#shared/programme/week.ts';
import { dateInWords, shortWeekdayName } from '#shared/schedule/calendar-words.ts';
import { weekdayOf } from '#shared/schedule/zone.ts';
import styles from './gaps-card.module.css';
import { spansInWords } from './span-words.ts';

export function GapsCard({ week }: { week: readonly Day[] }): ReactElement {
  const days = week.filter(({ gaps }) => gaps.length > 0);
  if (days.length === 0) {
    return <Message tone="success">Something is on at every hour of this week.</Message>;
  }
  return (
    <Card aria-label="When nothing is on">
      <h2>When nothing is on</h2>
      <ul className={styles.gaps}>
        {days.map(({ date, gaps }) => (
          <li key={date}>
            <b>
              {shortWeekdayName(weekdayOf(date))} {dateInWords(date, date)}
            </b>{' '}
            {spansInWords(gaps)}
          </li>
        ))}
      </ul>
      <p className={styles.advice}>An item set to Show now fills these hours.</p>
    </Card>
  );
}
