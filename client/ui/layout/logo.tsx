import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useServiceName } from './site.ts';
import styles from './logo.module.css';

export function Logo({ to = '/' }: { to?: string }): ReactElement {
  return (
    <Link to={to} className={styles.logo}>
      <img src="/favicon.svg" alt="" width={32} height={32} />
      {useServiceName()}
    </Link>
  );
}
