import type { ReactElement } from 'react';
import { Badge } from '#client/ui/status/badge.tsx';
import styles from './check-row.module.css';
import type { Check } from './checks.ts';
import type { Outcome } from './use-checks.ts';

const BADGES = {
  running: { tone: 'neutral', label: 'Running' },
  passed: { tone: 'success', label: 'Passed' },
  failed: { tone: 'danger', label: 'Failed' },
  skipped: { tone: 'warning', label: 'Not run' },
} as const;

export function CheckRow({ check, outcome }: { check: Check; outcome?: Outcome }): ReactElement {
  const { tone, label } = BADGES[outcome?.status ?? 'running'];
  return (
    <li className={styles.row}>
      <check.icon />
      <div>
        <h2>{check.name}</h2>
        <p>{check.description}</p>
      </div>
      <output className={styles.outcome} aria-label={check.name}>
        <Badge tone={tone}>{label}</Badge>
        {outcome?.status === 'passed' ? (
          <strong>{Math.ceil(outcome.milliseconds)} ms</strong>
        ) : (
          outcome?.reason
        )}
      </output>
    </li>
  );
}
