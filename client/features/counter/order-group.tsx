import type { ReactElement } from 'react';
import styles from './counter.module.css';

interface OrderGroupProps {
  title: string;
  children: ReactElement[];
}

export function OrderGroup({ title, children }: OrderGroupProps): ReactElement {
  return (
    <section className={styles.group} aria-label={title}>
      <h2>
        {title} <span>{children.length}</span>
      </h2>
      <div className={styles.orders}>{children}</div>
    </section>
  );
}
