import { CalendarClock, ChartColumn, Images, LayoutDashboard, Monitor } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { NavLink } from 'react-router';
import { useUser } from '#client/lib/session.ts';
import { dashboardPath, SCREENS_PATH } from '#shared/protocol/pages.ts';
import styles from './owner-page.module.css';
import { Page } from './page.tsx';

interface OwnerPageProps {
  /** For the browser's tab. */
  title: string;
  /** Buttons at the end of the header. */
  actions?: ReactNode;
  children: ReactNode;
}

/** A signed-in page, with the way to each of the others. */
export function OwnerPage({ title, actions, children }: OwnerPageProps): ReactElement {
  const sections = [
    { label: 'Content', icon: Images, to: '/content' },
    { label: 'Schedule', icon: CalendarClock, to: '/schedule' },
    { label: 'Screens', icon: Monitor, to: SCREENS_PATH },
    { label: 'Insights', icon: ChartColumn, to: '/insights' },
    { label: 'Dashboard', icon: LayoutDashboard, to: dashboardPath(useUser().businessKey) },
  ];
  const tabs = (
    <nav className={styles.tabs} aria-label="Sections">
      {sections.map(({ label, icon: Icon, to }) => (
        <NavLink key={label} to={to}>
          <Icon />
          {label}
        </NavLink>
      ))}
    </nav>
  );
  return (
    <Page title={title} tabs={tabs} navigation={actions}>
      {children}
    </Page>
  );
}
