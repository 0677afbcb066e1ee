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
import { useId, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { sectionAt, sectionsFor } from './sections.ts';
import type { SectionLabel, SectionLink } from './sections.ts';
import { useUser } from '#client/data/session/session.ts';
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
  const panelId = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<CSSProperties>();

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
        onClick={() => panel.current?.hidePopover()}
      >
        <Icon />
        {label}
      </Link>
    );
  }

  function placeBy(button: HTMLElement): void {
    const { bottom, right } = button.getBoundingClientRect();
    setPlace({ top: scrollY + bottom, left: scrollX + right });
  }

  return (
    <nav className={styles.tabs} aria-label="Sections">
      {tabs.map(linkTo)}
      {more.length > 0 && (
        <>
          <button
            type="button"
            popoverTarget={panelId}
            onClick={({ currentTarget }) => placeBy(currentTarget)}
          >
            <Ellipsis />
            More
          </button>
          <div ref={panel} id={panelId} popover="auto" className={styles.panel} style={place}>
            {more.map(linkTo)}
          </div>
        </>
      )}
    </nav>
  );
}
