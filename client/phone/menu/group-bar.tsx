import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useLook } from '#client/drawing/look.ts';
import type { Section } from '#client/ordering/shop.ts';
import { IconButton } from '#client/ui/buttons/button.tsx';
import styles from './group-bar.module.css';

interface GroupBarProps {
  sections: readonly Section[];
  /** Offered once the search field has scrolled away. */
  onSearch?: () => void;
}

/** A group counts as reached while its heading is still this far below the bar. */
const REACH_PX = 48;

const groupsBeside = (bar: Element | null): HTMLElement[] =>
  Array.from(bar?.parentElement?.querySelectorAll<HTMLElement>('[data-group]') ?? []);

/** Stays at the top, marks the group that is in view, and jumps to any other. */
export function GroupBar({ sections, onSearch }: GroupBarProps): ReactElement {
  const { t } = useLook();
  const bar = useRef<HTMLElement>(null);
  const row = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  const [isStuck, setStuck] = useState(false);
  // The last groups may be too short to reach the top, so a jump's own scroll decides nothing.
  const jumpedTo = useRef<number>(undefined);

  useEffect(() => {
    function follow(): void {
      if (!bar.current?.offsetParent) return;
      const { top, bottom } = bar.current.getBoundingClientRect();
      setStuck(top < 1);
      if (jumpedTo.current === scrollY) return;
      jumpedTo.current = undefined;
      const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
      const line = isAtEnd ? innerHeight : bottom + REACH_PX;
      const passed = groupsBeside(bar.current).filter(
        (group) => group.getBoundingClientRect().top <= line,
      );
      setCurrent(Math.max(passed.length - 1, 0));
    }
    addEventListener('scroll', follow);
    return () => removeEventListener('scroll', follow);
  }, []);

  useEffect(() => {
    const tab = row.current?.children[current];
    if (!row.current || !(tab instanceof HTMLElement)) return;
    row.current.scrollTo({
      left: tab.offsetLeft - (row.current.clientWidth - tab.offsetWidth) / 2,
    });
  }, [current]);

  function jump(index: number): void {
    const group = groupsBeside(bar.current)[index];
    group?.scrollIntoView();
    group?.focus({ preventScroll: true });
    jumpedTo.current = scrollY;
    setCurrent(index);
  }

  return (
    <nav ref={bar} className={styles.bar} aria-label={t('Groups')}>
      <div ref={row} className={styles.tabs}>
        {sections.map(({ group, label }, index) => (
          <button
            key={group}
            type="button"
            dir="auto"
            aria-current={index === current}
            onClick={() => jump(index)}
          >
            {label}
          </button>
        ))}
      </div>
      {onSearch && isStuck && (
        <IconButton icon={Search} label={t('Go to the search')} onClick={onSearch} />
      )}
    </nav>
  );
}
