import { useState, type ReactElement } from 'react';
import { TextField } from '#client/ui/fields/text-field.tsx';
import { dateOf, timeOf } from '#shared/schedule/calendar-words.ts';
import { DAY_MS, startOfDay, wallTimeOf } from '#shared/schedule/zone.ts';
import { isUsableDate, LAST_DATE } from '../usable-date.ts';
import styles from './moment-card.module.css';
import type { Moment } from './moment.ts';
import { STEP_MS } from './track.tsx';

export function MomentFields({ moment: { chosen, choose } }: { moment: Moment }): ReactElement {
  // Half-typed text stays in the field, while the view keeps the last whole moment.
  const [typed, setTyped] = useState<{ text: string; over: number }>();
  const date = startOfDay(chosen);

  function type(text: string): void {
    const [day = '', time = ''] = text.split('T');
    const isWhole = isUsableDate(day);
    setTyped(isWhole ? undefined : { text, over: chosen });
    if (isWhole) choose(wallTimeOf(day, time.slice(0, 5)));
  }

  return (
    <>
      <input
        className={styles.slider}
        type="range"
        aria-label="Time of day"
        aria-valuetext={timeOf(chosen)}
        max={DAY_MS - STEP_MS}
        step={STEP_MS}
        value={chosen - date}
        onChange={(event) => choose(date + event.target.valueAsNumber)}
      />
      <TextField
        label="Date and time"
        type="datetime-local"
        max={`${LAST_DATE}T23:59`}
        value={typed?.over === chosen ? typed.text : `${dateOf(chosen)}T${timeOf(chosen)}`}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </>
  );
}
