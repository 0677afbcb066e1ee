import { createContext, useState, type ReactElement, type ReactNode } from 'react';
import styles from './keyboard.module.css';

/** True on a device that may have no keyboard, so that fields bring up ours. */
export const NeedsKeyboard = createContext(false);
export const KeyboardSlot = createContext<HTMLElement | null>(null);

/** The keyboard of any field in here comes after it, and so takes room and covers nothing. */
export function KeyboardPlace({ children }: { children: ReactNode }): ReactElement {
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  return (
    <KeyboardSlot value={slot}>
      {children}
      <div ref={setSlot} className={styles.slot} />
    </KeyboardSlot>
  );
}
