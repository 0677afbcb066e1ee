import {
  Ban,
  CalendarClock,
  ChartColumn,
  CircleUser,
  ConciergeBell,
  Ellipsis,
  History,
  Images,
  LayoutDashboard,
  Monitor,
  ReceiptText,
  Tags,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { sectionAt, sectionsFor } from './sections.ts';
import type { SectionLabel, SectionLink } from './sections.ts';
import { useUser } from '#client/data/session/session.ts';
import { Menu } from '#client/ui/buttons/menu.tsx';
import styles from './section-tabs.module.css';

const ICONS: Record<SectionLabel, LucideIcon> = {
  Content: Images,
  Schedule: CalendarClock,
  Screens: Monitor,
  Catalogue: Tags,
  Counter: ConciergeBell,
  'Sold out': Ban,
  Sales: ReceiptText,
  Insights: ChartColumn,
  Staff: Users,
  History,
  Dashboard: LayoutDashboard,
  Account: CircleUser,
};

/** What fits across a phone, counting "More". */
const MAX_TABS = 5;
const ALWAYS_TABS: SectionLabel[] = ['Content', 'Screens', 'Catalogue', 'Dashboard'];
/** A tab in a wide window, and under "More" in a narrow one. */
const WIDE_TAB: SectionLabel = 'Schedule';

export function SectionTabs(): ReactElement {
  const sections = sectionsFor(useUser());
  const current = sectionAt(useLocation().pathname)?.label;

  const more =
    sections.length > MAX_TABS ? sections.filter(({ label }) => !ALWAYS_TABS.includes(label)) : [];
  const tabs = sections.filter((each) => !more.includes(each) || each.label === WIDE_TAB);

  function linkTo({ label, to }: SectionLink): ReactElement {
    const Icon = ICONS[label];
    return (
      <Link
        key={label}
        to={to}
        className={more.length > 0 && label === WIDE_TAB ? styles.movable : undefined}
        aria-current={label === current ? 'page' : undefined}
      >
        <Icon />
        {label}
      </Link>
    );
  }

  return (
    <nav className={styles.tabs} aria-label="Sections">
      {tabs.map(linkTo)}
      {more.length > 0 && (
        <Menu
          trigger={
            <button type="button" data-current={more.find(({ label }) => label === current)?.label}>
              <Ellipsis />
              More
            </button>
          }
          links={more.map(linkTo)}
        />
      )}
    </nav>
  );
}
