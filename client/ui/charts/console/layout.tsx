import type { ReactElement, ReactNode } from 'react';
import { ChoiceGroup, type Choice } from '../../fields/choice-group.tsx';
import styles from './layout.module.css';

interface TimeframesProps<Value> {
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Timeframes<Value extends string>(props: TimeframesProps<Value>): ReactElement {
  return (
    <div className={styles.timeframes}>
      <ChoiceGroup label="Timeframe" hideLabel {...props} />
    </div>
  );
}

/** A wide column and a narrow one, where there is room. */
export function Panels({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.panels}>{children}</div>;
}
