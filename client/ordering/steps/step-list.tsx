import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import styles from './step-list.module.css';
import type { Step } from './steps.ts';

/** As many steps, and letters in their labels, as fit on one row with their numbers. */
const ROW_STEPS = 5;
const ROW_LETTERS = 32;

interface StepListProps {
  steps: readonly Step[];
  position: number;
  locked: boolean;
  onChoose: (position: number) => void;
}

export function StepList({ steps, position, locked, onChoose }: StepListProps): ReactElement {
  const { t } = useLook();
  const letters = steps.reduce((count, { label }) => count + label.length, 0);
  const isCrowded = steps.length > ROW_STEPS || letters > ROW_LETTERS;
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // A preview stays on its first step, and must not scroll the page around it.
    if (!current.current?.closest('[inert]')) current.current?.scrollIntoView({ block: 'nearest' });
  }, [position]);

  return (
    <nav
      className={clsx(styles.steps, isCrowded && styles.crowded)}
      aria-label={t('Steps')}
      inert={locked}
    >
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
