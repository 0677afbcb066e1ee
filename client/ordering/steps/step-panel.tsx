import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import styles from './step-panel.module.css';

interface StepPanelProps {
  title: string;
  position: number;
  count: number;
  locked: boolean;
  children: ReactNode;
}

export function StepPanel({
  title,
  position,
  count,
  locked,
  children,
}: StepPanelProps): ReactElement {
  return (
    <main key={position} className={styles.panel} inert={locked}>
      <div className={styles.heading}>
        <StepTitle title={title} />
        <p>
          Step {position + 1} of {count}
        </p>
      </div>
      {children}
    </main>
  );
}

/** Takes the focus, so that each step is read out and Tab leads to its first product. */
function StepTitle({ title }: { title: string }): ReactElement {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Shown in a frame, it would otherwise take the focus from the page around it.
    if (document.hasFocus()) ref.current?.focus();
  }, []);
  return (
    <h2 ref={ref} tabIndex={-1}>
      {title}
    </h2>
  );
}
