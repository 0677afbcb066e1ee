import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import styles from './step-list.module.css';
import type { Step } from './steps.ts';

interface StepListProps {
  steps: readonly Step[];
  position: number;
  locked: boolean;
  onChoose: (position: number) => void;
}

export function StepList({ steps, position, locked, onChoose }: StepListProps): ReactElement {
  const { t } = useLook();
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // A preview stays on its first step, and must not scroll the page around it.
    if (!current.current?.closest('[inert]')) current.current?.scrollIntoView({ block: 'nearest' });
  }, [position]);

  return (
    <nav className={styles.steps} aria-label={t('Steps')} inert={locked}>
      {steps.map(({ group, label }, index) => (
        <button
          key={group ?? ''}
          ref={index === position ? current : undefined}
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
