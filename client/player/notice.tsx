import { clsx } from 'clsx';
import { useContext, type ReactNode } from 'react';
import { Area, PanelsContext } from '#client/drawing/area.tsx';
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
export function Notice({ name, heading, isAlert, isBusy, children }: NoticeProps): ReactNode {
  const notice = (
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
  // Each panel of a wall has its own, since it is sized by the window and must not meet a bezel.
  return (
    useContext(PanelsContext)?.map((panel, index) => (
      <Area key={index} {...panel}>
        {notice}
      </Area>
    )) ?? notice
  );
}
