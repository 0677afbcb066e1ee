import { Ellipsis, type LucideIcon } from 'lucide-react';
import { useId, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { Button, IconButton } from './button.tsx';
import styles from './more-actions.module.css';

export interface Action {
  label: string;
  icon: LucideIcon;
  run: () => void;
}

/** A button that opens a few more. The browser closes them on Escape or a press elsewhere. */
export function MoreActions({
  label,
  actions,
}: {
  label: string;
  actions: Action[];
}): ReactElement {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<CSSProperties>();

  function placeBy(button: HTMLElement): void {
    const { top, bottom, right } = button.getBoundingClientRect();
    const opensUp = top > innerHeight / 2;
    setPlace({
      top: scrollY + (opensUp ? top : bottom),
      left: scrollX + right,
      translate: opensUp ? '-100% -100%' : '-100% 0',
    });
  }

  return (
    <>
      <IconButton
        icon={Ellipsis}
        label={label}
        popoverTarget={id}
        onClick={(event) => placeBy(event.currentTarget)}
      />
      <div ref={panel} id={id} popover="auto" className={styles.panel} style={place}>
        {actions.map((action) => (
          <Button
            key={action.label}
            variant="quiet"
            icon={action.icon}
            onClick={() => {
              panel.current?.hidePopover();
              action.run();
            }}
          >
            {action.label}
          </Button>
        ))}
      </div>
    </>
  );
}
