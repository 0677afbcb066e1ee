import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  /** Small, above the heading. */
  name?: string;
  heading: string;
  isAlert?: boolean;
  isBusy?: boolean;
  children?: ReactNode;
}

/** A whole-screen message, presentable enough to stand in a shop window. */
export function Notice({ name, heading, isAlert, isBusy, children }: NoticeProps): ReactElement {
  return (
    <div className={clsx(styles.notice, isBusy && styles.busy)}>
      <div className={styles.awning} />
      <div role={isAlert ? 'alert' : 'status'} className={styles.text}>
        {name && (
          <p className={styles.name} dir="auto">
            {name}
          </p>
        )}
        <h1>{heading}</h1>
        {children}
      </div>
    </div>
  );
}
