import { Plus, WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import styles from './walls.module.css';

/** What a place shows in a picture of the wall. The words for it are elsewhere. */
export function PanelFace({
  panel,
}: {
  panel?: { number: number; online: boolean; rotation: number };
}): ReactElement {
  const state = panel && (panel.online ? 'online' : 'offline');
  return (
    <span className={styles.face} data-state={state ?? 'empty'} aria-hidden>
      {panel?.number ?? <Plus />}
      {state === 'offline' && <WifiOff />}
      {panel && panel.rotation > 0 && (
        <small>{t('{rotation}°', { rotation: panel.rotation })}</small>
      )}
    </span>
  );
}
