import { Menu as Base } from '@base-ui/react/menu';
import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { IconButton } from './button.tsx';
import styles from './menu.module.css';

export interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

export function MoreActions({
  label,
  actions,
}: {
  label: string;
  actions: Action[];
}): ReactElement {
  const [button, setButton] = useState<HTMLElement | null>(null);
  const [popup, setPopup] = useState<HTMLElement | null>(null);
  const [isOpen, setOpen] = useState(false);

  // `LeaveGuard` turns Back into `cancel`. Android's own Back may have no page to go back to.
  useEffect(() => {
    if (!isOpen || !popup) return undefined;
    const close = (): void => setOpen(false);
    const watcher = 'CloseWatcher' in window ? new CloseWatcher() : undefined;
    watcher?.addEventListener('close', close);
    popup.addEventListener('cancel', close);
    return () => {
      watcher?.destroy();
      popup.removeEventListener('cancel', close);
    };
  }, [isOpen, popup]);

  // A dialog gives the focus back to where it was, and by then the item is gone. The menu itself
  // moves the focus during the click, so this waits until that is over.
  function choose(run: () => void): void {
    queueMicrotask(() => {
      button?.focus();
      run();
    });
  }

  return (
    <Base.Root modal={false} open={isOpen} onOpenChange={setOpen}>
      <Base.Trigger ref={setButton} render={<IconButton icon={Ellipsis} label={label} />} />
      {/* Outside a modal dialog it would be inert. */}
      <Base.Portal
        className={styles.portal}
        container={button?.closest<HTMLElement>('dialog, main') ?? undefined}
      >
        <Base.Positioner className={styles.place} align="end" sideOffset={4} positionMethod="fixed">
          <Base.Popup ref={setPopup} className={styles.menu}>
            {actions.map(({ label: name, icon: Icon, run }) => (
              <Base.Item key={name} onClick={() => choose(run)}>
                <Icon />
                {name}
              </Base.Item>
            ))}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}
