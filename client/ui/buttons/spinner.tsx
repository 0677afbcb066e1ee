import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './spinner.module.css';

/** With a label it stands alone and is announced; without, it decorates its neighbour's text. */
export function Spinner({ label }: { label?: string }): ReactElement {
  const wheel = <LoaderCircle className={styles.wheel} />;
  if (!label) return wheel;
  return (
    <output className={styles.labelled}>
      {wheel}
      {label}
    </output>
  );
}
