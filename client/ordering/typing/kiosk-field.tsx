import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { KeyboardSlot, NeedsKeyboard } from './keyboard-place.tsx';
import { Keyboard } from './keyboard.tsx';
import styles from './kiosk-field.module.css';

interface KioskFieldProps {
  label: string;
  /** Stands for the label, which then shows only while the field is empty. */
  icon?: LucideIcon;
  kind: keyof typeof CAPITALS;
  value: string;
  maxLength: number;
  onChange: (value: string) => void;
}

/** What a system’s keyboard is asked to capitalise, and after which text ours does. */
const CAPITALS = {
  search: { system: 'none', after: undefined },
  note: { system: 'sentences', after: /^$/ },
  name: { system: 'words', after: /(?:^|[ -])$/ },
};

/** A line of text that a touch alone can type, and that the browser does not remember. */
export function KioskField(props: KioskFieldProps): ReactElement {
  const { label, icon: Icon, kind, value, maxLength, onChange } = props;
  const needsKeyboard = useContext(NeedsKeyboard);
  const slot = useContext(KeyboardSlot);
  const ref = useRef<HTMLInputElement>(null);
  const [isTyping, setTyping] = useState(false);

  // On a click and not on losing the focus, or what was being pressed would move away first.
  useEffect(() => {
    const input = ref.current;
    if (!isTyping || !input || !slot) return undefined;
    input.scrollIntoView({ block: 'nearest' });
    const closeIfElsewhere = (event: Event): void => {
      const path = event.composedPath();
      if (!path.includes(slot) && !path.includes(input.labels?.[0] ?? input)) setTyping(false);
    };
    addEventListener('click', closeIfElsewhere);
    return () => removeEventListener('click', closeIfElsewhere);
  }, [isTyping, slot]);

  /** Replaces what is selected. With no text and no selection, erases before the caret. */
  function write(text: string): void {
    const input = ref.current;
    if (!input) return;
    const end = input.selectionEnd ?? value.length;
    let start = input.selectionStart ?? end;
    if (!text && start === end) start -= Array.from(value.slice(0, end)).at(-1)?.length ?? 0;
    if (value.length - (end - start) + text.length > maxLength) return;
    const isAtEnd = end === value.length;
    input.focus();
    input.scrollIntoView({ block: 'nearest' });
    input.setRangeText(text, start, end, 'end');
    if (isAtEnd) input.scrollLeft = input.scrollWidth;
    onChange(input.value);
  }

  return (
    <>
      <label className={styles.field}>
        <span className={clsx(Icon && 'visually-hidden')}>{label}</span>
        {Icon && <Icon />}
        <input
          ref={ref}
          type={kind === 'search' ? 'search' : 'text'}
          dir="auto"
          value={value}
          maxLength={maxLength}
          placeholder={Icon && label}
          // Keeps a system’s keyboard down, on a tablet that we took for a bare screen.
          inputMode={needsKeyboard ? 'none' : undefined}
          enterKeyHint="done"
          autoCapitalize={CAPITALS[kind].system}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
          onClick={() => setTyping(needsKeyboard)}
          onKeyDown={({ key, currentTarget }) => {
            setTyping(false);
            if (key === 'Enter') currentTarget.blur();
          }}
        />
      </label>
      {isTyping &&
        slot &&
        createPortal(
          <Keyboard
            suggestsCapital={CAPITALS[kind].after?.test(value) ?? false}
            onType={write}
            onErase={() => write('')}
            onDone={() => setTyping(false)}
          />,
          slot,
        )}
    </>
  );
}
