import type { ReactElement } from 'react';
import styles from './awning.module.css';

const STRIPES = 15;

export function Awning(): ReactElement {
  return (
    <div className={styles.awning}>
      {Array.from({ length: STRIPES }, (_, index) => (
        <span key={index} />
      ))}
    </div>
  );
}
