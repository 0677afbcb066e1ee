import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './step-list.module.css';
import type { Step } from './steps.ts';

interface StepListProps {
  steps: readonly Step[];
  position: number;
  locked: boolean;
  onChoose: (position: number) => void;
}

export function StepList({ steps, position, locked, onChoose }: StepListProps): ReactElement {
  return (
    <nav className={styles.steps} aria-label="Steps" inert={locked}>
      {steps.map(({ label }, index) => (
        <button
          key={label}
          type="button"
          aria-current={index === position ? 'step' : undefined}
          onClick={() => onChoose(index)}
        >
          <span className={styles.number} aria-hidden>
            {index < position ? <Check /> : index + 1}
          </span>
          <span className={styles.label}>{label}</span>
        </button>
      ))}
    </nav>
  );
}
