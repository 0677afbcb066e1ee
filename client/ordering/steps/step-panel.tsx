import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import styles from './step-panel.module.css';

interface StepPanelProps {
  title: string;
  position: number;
  count: number;
  locked: boolean;
  children: ReactNode;
}

/** The title takes the focus, so that each step is read out and Tab leads to its first product. */
export function StepPanel(props: StepPanelProps): ReactElement {
  const { title, position, count, locked, children } = props;
  const { t } = useLook();
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Shown in a frame, it would otherwise take the focus from the page around it.
    if (document.hasFocus()) ref.current?.focus();
  }, [position]);

  return (
    <main key={position} className={styles.panel} inert={locked}>
      <div className={styles.heading}>
        <h2 ref={ref} tabIndex={-1}>
          {title}
        </h2>
        <p>{t('Step {step, number} of {count, number}', { step: position + 1, count })}</p>
      </div>
      {children}
    </main>
  );
}
