import { useState, type ReactElement } from 'react';
import type { Clock } from '../playback/clock.ts';
import styles from './countdown.module.css';

interface CountdownProps {
  startsAt: number;
  durationMs: number;
  clock: Clock;
}

/** The browser animates the bar, so it costs no script. Give it a new key when its times change. */
export function Countdown({ startsAt, durationMs, clock }: CountdownProps): ReactElement {
  const [delayMs] = useState(() => startsAt - clock.now());
  return (
    <div className={styles.track} role="timer" aria-label="Time left for this item">
      <div
        className={styles.bar}
        style={{ animationDuration: `${durationMs}ms`, animationDelay: `${delayMs}ms` }}
      />
    </div>
  );
}
