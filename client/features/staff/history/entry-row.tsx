import type { ReactElement } from 'react';
import type { HistoryEntry } from '#shared/identity/history.ts';
import { ROLE_LABELS } from '../role-labels.ts';
import styles from './history.module.css';

const MOST_UNFOLDED = 3;

export function EntryRow({
  entry,
  timeZone,
}: {
  entry: HistoryEntry;
  timeZone: string;
}): ReactElement {
  const { at, by, text, details } = entry;
  const lines = details.map((detail, place) => <p key={place}>{detail}</p>);
  return (
    <li>
      <time dateTime={at}>
        {new Date(at).toLocaleTimeString('en-GB', { timeStyle: 'short', timeZone })}
      </time>
      <div>
        <p>{text}</p>
        {details.length > MOST_UNFOLDED ? (
          <details>
            <summary>Show the rest</summary>
            {lines}
          </details>
        ) : (
          lines
        )}
        <p className={styles.note}>
          <bdi className={styles.author}>{by.name}</bdi> · {ROLE_LABELS[by.kind]}
          {by.kind !== 'owner' && by.email && ` · ${by.email}`}
        </p>
      </div>
    </li>
  );
}
