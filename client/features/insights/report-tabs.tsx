import type { ReactElement } from 'react';
import { NavLink } from 'react-router';
import { SALES_PATH } from '#shared/protocol/pages.ts';
import styles from './report-tabs.module.css';

export function ReportTabs(): ReactElement {
  return (
    <nav className={styles.tabs} aria-label="Reports">
      <NavLink to="/insights" end>
        Proof of play
      </NavLink>
      <NavLink to={SALES_PATH}>Sales</NavLink>
    </nav>
  );
}
