import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { useBrandStyle } from '#client/drawing/brand-style.ts';
import { Signature } from '#client/drawing/signature.tsx';
import styles from './notice.module.css';

interface NoticeProps {
  /** In place of the business's name as the look has it. */
  name?: string;
  heading: string;
  isAlert?: boolean;
  isBusy?: boolean;
  children?: ReactNode;
}

/** A whole-screen message in the business's colours, fit to stand in a shop window. */
export function Notice({ name, heading, isAlert, isBusy, children }: NoticeProps): ReactElement {
  return (
    <div className={clsx(styles.notice, isBusy && styles.busy)} style={useBrandStyle('bold')}>
      <div className={styles.middle}>
        <Signature name={name} className={styles.signature} />
        <div role={isAlert ? 'alert' : 'status'} className={styles.text}>
          <h1>{heading}</h1>
          {children}
        </div>
      </div>
    </div>
  );
}
