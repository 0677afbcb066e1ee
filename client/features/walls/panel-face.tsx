import { Plus, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './walls.module.css';

/** What a place shows in a picture of the wall. The words for it are elsewhere. */
export function PanelFace({
  panel,
}: {
  panel?: { number: number; online: boolean };
}): ReactElement {
  const state = panel && (panel.online ? 'online' : 'offline');
  return (
    <span className={styles.face} data-state={state ?? 'empty'} aria-hidden>
      {panel?.number ?? <Plus />}
      {state === 'offline' && <WifiOff />}
    </span>
  );
}
