import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import styles from './step-list.module.css';

interface StepListProps {
  labels: readonly string[];
  position: number;
  locked: boolean;
  onChoose: (position: number) => void;
}

export function StepList({ labels, position, locked, onChoose }: StepListProps): ReactElement {
  const { t } = useLook();
  return (
    <nav className={styles.steps} aria-label={t('Steps')} inert={locked}>
      {labels.map((label, index) => (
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
