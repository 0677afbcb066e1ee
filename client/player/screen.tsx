import { clsx } from 'clsx';
import { useRef, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { ControlButton } from '#client/stage/controls/control-button.tsx';
import { useRecentPointer } from '#client/stage/controls/use-recent-pointer.ts';
import styles from './screen.module.css';

// Engines before Chromium 71 have these only under a prefix.
const page = document as Document & {
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?: () => unknown;
};
const root = page.documentElement as HTMLElement & { webkitRequestFullscreen?: () => unknown };
const CHANGE_EVENTS = ['fullscreenchange', 'webkitfullscreenchange'];

function hasFullScreen(): boolean {
  return 'requestFullscreen' in root || 'webkitRequestFullscreen' in root;
}

function isFullScreen(): boolean {
  return Boolean(page.webkitFullscreenElement ?? page.fullscreenElement);
}

function toggleFullScreen(): void {
  if (isFullScreen()) {
    if (page.webkitExitFullscreen) page.webkitExitFullscreen();
    else void page.exitFullscreen();
  } else if (root.webkitRequestFullscreen) root.webkitRequestFullscreen();
  else void root.requestFullscreen();
}

function onFullScreenChange(listener: () => void): () => void {
  for (const name of CHANGE_EVENTS) page.addEventListener(name, listener);
  return () => CHANGE_EVENTS.forEach((name) => page.removeEventListener(name, listener));
}

const ENTER = { label: 'Full screen', icon: 'M9 4H4v5M15 4h5v5M9 20H4v-5M15 20h5v-5' };
const EXIT = { label: 'Exit full screen', icon: 'M4 9h5V4M20 9h-5V4M4 15h5v5M20 15h-5v5' };

/** The whole window. Its cursor and full-screen button show only while a pointer is in use. */
export function Screen({ children }: { children: ReactNode }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const isPointerRecent = useRecentPointer(ref);
  const isFull = useSyncExternalStore(onFullScreenChange, isFullScreen);

  return (
    <div ref={ref} className={clsx(styles.screen, !isPointerRecent && styles.idle)}>
      {children}
      {hasFullScreen() && (
        <ControlButton
          {...(isFull ? EXIT : ENTER)}
          className={styles.fullScreen}
          isRevealed={isPointerRecent}
          onPress={toggleFullScreen}
        />
      )}
    </div>
  );
}
