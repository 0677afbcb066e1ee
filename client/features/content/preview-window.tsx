import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import type { Closable } from '#client/common/forms/form-dialog.tsx';
import { useServerClock } from '#client/common/use-server-clock.ts';
import { Player } from '#client/stage/player.tsx';
import { Button } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import type { Feed } from '#shared/feed/feed.ts';
import styles from './preview-window.module.css';
import { DarkScreen } from './preview.tsx';
import { useProgramme } from './use-programme.ts';

/** Plays a feed over the whole window, by the server's time as a screen does. */
export function PreviewWindow({ feed, onClose }: Closable & { feed: Feed }): ReactElement {
  const clock = useServerClock();
  const programme = useProgramme(feed);
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    dialog.current?.showModal();
    // With the focus on the button, Space would close the preview instead of stepping it.
    dialog.current?.focus();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={styles.window}
      tabIndex={-1}
      aria-label={t('Preview of {name}', { name: feed.name })}
      onCancel={({ currentTarget }) => currentTarget.close()}
      onClose={onClose}
    >
      <Button className={styles.close} icon={X} onClick={() => dialog.current?.close()}>
        {t('Close preview')}
      </Button>
      <div className={styles.picture}>
        <Player programme={programme} clock={clock} windowKeys empty={<DarkScreen />} />
      </div>
    </dialog>
  );
}
