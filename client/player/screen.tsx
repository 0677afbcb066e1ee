import { clsx } from 'clsx';
import { useRef, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { ControlButton, useRecentPointer } from '#client/stage/controls.tsx';
import styles from './screen.module.css';

// Engines before Chromium 71 have these only under a prefix.
const page = document as Document & {
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?: () => unknown;
};
const root = page.documentElement as HTMLElement & { webkitRequestFullscreen?: () => unknown };
const CHANGE_EVENTS = ['fullscreenchange', 'webkitfullscreenchange'];

const hasFullScreen = 'requestFullscreen' in root || 'webkitRequestFullscreen' in root;
const isFullScreen = (): boolean => Boolean(page.webkitFullscreenElement ?? page.fullscreenElement);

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

interface ScreenProps {
  /** The full-screen button is not for customers. */
  isKiosk?: boolean;
  children: ReactNode;
}

/** The whole window. Its cursor and full-screen button show only while a pointer is in use. */
export function Screen({ isKiosk, children }: ScreenProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const isPointerRecent = useRecentPointer(ref);
  const isFull = useSyncExternalStore(onFullScreenChange, isFullScreen);

  return (
    <div ref={ref} className={clsx(styles.screen, !isPointerRecent && styles.idle)}>
      {children}
      {hasFullScreen && !isKiosk && (
        <ControlButton
          kind={isFull ? 'exitFullScreen' : 'fullScreen'}
          isRevealed={isPointerRecent}
          onPress={toggleFullScreen}
        />
      )}
    </div>
  );
}
