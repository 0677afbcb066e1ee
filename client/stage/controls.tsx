import { clsx } from 'clsx';
import { useEffect, useState, type ReactElement, type RefObject } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { msg } from '#shared/core/message.ts';
import styles from './controls.module.css';

const IDLE_MS = 3000;
const EVENTS = ['pointermove', 'pointerdown'];

/** Each has a label, a path on a 24 by 24 grid, and a place on the screen. */
const BUTTONS = {
  previous: [msg('Previous'), 'm15 18-6-6 6-6', styles.previous],
  next: [msg('Next'), 'm9 18 6-6-6-6', styles.next],
  fullScreen: [msg('Full screen'), 'M9 4H4v5M15 4h5v5M9 20H4v-5M15 20h5v-5', styles.fullScreen],
  exitFullScreen: [
    msg('Exit full screen'),
    'M4 9h5V4M20 9h-5V4M4 15h5v5M20 15h-5v5',
    styles.fullScreen,
  ],
} as const;

interface ControlButtonProps {
  kind: keyof typeof BUTTONS;
  isRevealed: boolean;
  onPress: () => void;
}

/** A round button over the picture, unseen until it is revealed or has the focus. */
export function ControlButton({ kind, isRevealed, onPress }: ControlButtonProps): ReactElement {
  const { t } = useLook();
  const [label, icon, place] = BUTTONS[kind];
  return (
    <button
      type="button"
      className={clsx(styles.button, place, isRevealed && styles.revealed)}
      aria-label={t(label)}
      // Focus from a click would keep the button on show, and take over the space bar.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}

/** Whether a mouse, pen or finger has been used on the element in the last few seconds. */
export function useRecentPointer(ref: RefObject<HTMLElement | null>): boolean {
  const [isRecent, setIsRecent] = useState(false);

  useEffect(() => {
    const element = ref.current;
    let timer: ReturnType<typeof setTimeout> | undefined;
    function onPointer(): void {
      setIsRecent(true);
      clearTimeout(timer);
      timer = setTimeout(() => setIsRecent(false), IDLE_MS);
    }
    for (const name of EVENTS) element?.addEventListener(name, onPointer);
    return () => {
      clearTimeout(timer);
      for (const name of EVENTS) element?.removeEventListener(name, onPointer);
    };
  }, [ref]);

  return isRecent;
}

/** The browser animates the bar, so it costs no script. Give it a new key when its times change. */
export function Countdown(props: { startsInMs: number; durationMs: number }): ReactElement {
  const { t } = useLook();
  const [delayMs] = useState(props.startsInMs);
  return (
    <div className={styles.track} role="timer" aria-label={t('Time left for this item')}>
      <div
        className={styles.bar}
        style={{ animationDuration: `${props.durationMs}ms`, animationDelay: `${delayMs}ms` }}
      />
    </div>
  );
}
