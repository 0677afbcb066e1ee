import { LayoutGrid } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { KeyboardEvent, ReactElement, RefObject } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { Button } from '#client/ui/buttons/button.tsx';
import { KioskDialog } from '../kiosk-dialog.tsx';
import type { Section } from '../shop.ts';
import { usePauseOnChange } from '../use-pause-on-change.ts';
import styles from './group-tabs.module.css';

interface GroupTabsProps {
  tabs: readonly Section[];
  /** Absent while a search has the panel. */
  current?: string;
  panelId: string;
  onChoose: (group: string) => void;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function GroupTabs({ tabs, current, panelId, onChoose }: GroupTabsProps): ReactElement {
  const { t } = useLook();
  const ref = useRef<HTMLDivElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  const isCutOff = useIsCutOff(ref, tabs.map(({ label }) => label).join());
  const place = tabs.findIndex(({ group }) => group === current);
  usePauseOnChange(ref, tabs.map(({ group }) => group).join());

  useEffect(() => {
    // A preview must not scroll the page around it.
    if (ref.current?.closest('[inert]')) return;
    ref.current?.children[place]?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [place]);

  function move({ key }: KeyboardEvent, from: number): void {
    const step = ARROWS[key];
    if (!step) return;
    const next = ref.current?.querySelectorAll('button')[(from + step + tabs.length) % tabs.length];
    next?.focus();
    next?.click();
  }

  return (
    <nav className={styles.groups} aria-label={t('Groups')}>
      <div ref={ref} role="tablist" className={styles.tabs}>
        {tabs.map(({ group, label }, index) => (
          <button
            key={group}
            type="button"
            role="tab"
            aria-selected={index === place}
            aria-controls={panelId}
            tabIndex={index === Math.max(place, 0) ? 0 : -1}
            onClick={() => onChoose(group)}
            onKeyDown={(event) => move(event, index)}
          >
            <span dir="auto">{label}</span>
          </button>
        ))}
      </div>
      {isCutOff && (
        <Button icon={LayoutGrid} className={styles.more} onClick={() => setShowsAll(true)}>
          <span>{t('All groups')}</span>
        </Button>
      )}
      {showsAll && (
        <KioskDialog title={t('All groups')} isWide onDismiss={() => setShowsAll(false)}>
          <div className={styles.all}>
            {tabs.map(({ group, label }) => (
              <Button
                key={group}
                variant={group === current ? 'primary' : 'secondary'}
                onClick={() => {
                  onChoose(group);
                  setShowsAll(false);
                }}
              >
                <span dir="auto">{label}</span>
              </Button>
            ))}
          </div>
        </KioskDialog>
      )}
    </nav>
  );
}

/** Not everyone thinks of swiping, and a row that ends between two tabs looks complete. */
function useIsCutOff(ref: RefObject<HTMLElement | null>, labels: string): boolean {
  const [isCutOff, setCutOff] = useState(false);
  useEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const resizes = new ResizeObserver(() =>
      setCutOff(box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1),
    );
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [ref, labels]);
  return isCutOff;
}
