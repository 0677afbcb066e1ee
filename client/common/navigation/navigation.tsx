import { Menu } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { useSelling } from '#client/data/selling.ts';
import { useUser } from '#client/data/session/session.ts';
import { Dialog } from '#client/ui/dialogs/dialog.tsx';
import { t } from '#client/ui/language/t.ts';
import { GROUP_NAMES, SECTION_LABELS } from './labels.ts';
import styles from './navigation.module.css';
import { sectionAt, sectionsFor, type Section, type SectionId } from './sections.ts';

/** What fits across a phone, besides "More". */
const MAX_TABS = 5;
/** And across a narrow tablet, where the settings have a place of their own. */
const MAX_IN_ROW = 9;
const MOST_USED_FIRST: SectionId[] = [
  'dashboard',
  'content',
  'screens',
  'counter',
  'soldOut',
  'messages',
  'calls',
  'catalogue',
  'schedule',
  'insights',
  'settings',
];

function fitting(sections: Section[], places: number): Section[] {
  // One more page takes no more room than "More" would, but for "Walls", which is long in German.
  const spare = sections.some(({ id }) => id === 'walls') ? 0 : 1;
  if (sections.length <= places + spare) return sections;
  const ranked = MOST_USED_FIRST.flatMap((id) => sections.filter((section) => section.id === id));
  return ranked.slice(0, places);
}

/** Every page where there is room. A smaller device has the most used, and all under "More". */
export function Navigation(): ReactElement {
  const user = useUser();
  const current = sectionAt(useLocation().pathname);
  const [isOpen, setOpen] = useState(false);

  // Whoever opens a selling address should see where they are.
  const showsSelling = useSelling() || current?.group === 'selling';
  const sections = sectionsFor(user).filter(({ group }) => showsSelling || group !== 'selling');
  const tabs = fitting(sections, MAX_TABS);
  const daily = sections.filter(({ group }) => group !== 'settings');
  const row = [...fitting(daily, MAX_IN_ROW), ...sections.filter((it) => !daily.includes(it))];

  const moreFor = (device: 'phone' | 'tablet', shown: Section[]): ReactElement | false =>
    shown.length < sections.length && (
      <button
        type="button"
        className={styles.link}
        data-for={device}
        aria-haspopup="dialog"
        aria-current={current && !shown.some(({ id }) => id === current.id)}
        onClick={() => setOpen(true)}
      >
        <Menu />
        {t('More')}
      </button>
    );

  return (
    <>
      <nav className={styles.navigation} aria-label={t('Sections')}>
        <Groups sections={sections} current={current?.id} tabs={tabs} row={row} />
        {moreFor('phone', tabs)}
        {moreFor('tablet', row)}
      </nav>
      {isOpen && (
        <Dialog title={t('All pages')} size="sheet" onDismiss={() => setOpen(false)}>
          <div className={styles.sheet}>
            <Groups sections={sections} current={current?.id} onChoose={() => setOpen(false)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

interface GroupsProps {
  sections: Section[];
  current?: SectionId;
  /** Those that a phone shows, and those that a narrow tablet does. */
  tabs?: Section[];
  row?: Section[];
  onChoose?: () => void;
}

function Groups({ sections, current, tabs, row, onChoose }: GroupsProps): ReactElement[] {
  function linkTo(section: Section): ReactElement {
    const { id, path } = section;
    const { name, icon: Icon } = SECTION_LABELS[id];
    return (
      <Link
        key={id}
        to={path}
        className={styles.link}
        aria-current={id === current ? 'page' : undefined}
        data-tab={tabs?.includes(section)}
        data-row={row?.includes(section)}
        onClick={onChoose}
      >
        <Icon />
        {t(name)}
      </Link>
    );
  }

  return [...new Set(sections.map(({ group }) => group))].map((group) => {
    const name = GROUP_NAMES[group] && t(GROUP_NAMES[group]);
    const members = sections.filter((section) => section.group === group);
    return (
      <div
        key={group}
        className={styles.group}
        data-group={group}
        role={name && 'group'}
        aria-label={name}
      >
        {/* The settings are headed by their own page. */}
        {name && group !== 'settings' && <p aria-hidden>{name}</p>}
        {members.map(linkTo)}
      </div>
    );
  });
}
