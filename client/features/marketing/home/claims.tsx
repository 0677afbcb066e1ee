import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { CLAIMS } from '../copy.ts';
import layout from '../layout/layout.module.css';
import styles from './claims.module.css';

export function Claims(): ReactElement {
  return (
    <ul className={clsx(layout.column, styles.claims)}>
      {CLAIMS.map(({ figure, label }) => (
        <li key={figure}>
          <strong>{figure}</strong> {label}
        </li>
      ))}
    </ul>
  );
}
