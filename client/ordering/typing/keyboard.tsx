import { ArrowBigUp, Delete } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLook } from '#client/drawing/look.ts';
import { pausePresses } from '#client/ui/guards/press-guard.ts';
import styles from './keyboard.module.css';
import { capitalOf, LAYER_LABELS, lettersOf, MORE_KEYS } from './layouts.ts';

/** Outlasts a double tap on the field, and ends before anyone has found their first letter. */
const APPEARING_MS = 300;
const pauseBriefly = (element: Element | null): void => pausePresses(element, APPEARING_MS);

interface KeyboardProps {
  /** The next letter would usually be a capital. */
  suggestsCapital: boolean;
  onType: (text: string) => void;
  onErase: () => void;
  onDone: () => void;
}

export function Keyboard(props: KeyboardProps): ReactElement {
  const { suggestsCapital, onType, onErase, onDone } = props;
  const { t } = useLook();
  const [isShifted, setShifted] = useState(false);
  const [showsMore, setShowsMore] = useState(false);
  const isCapital = suggestsCapital !== isShifted;
  const [top = '', middle = '', bottom = ''] = showsMore ? MORE_KEYS : lettersOf(t.language);

  const keysFor = (row: string): ReactNode =>
    Array.from(row, (letter, place) => {
      const text = isCapital ? capitalOf(letter) : letter;
      const type = (): void => {
        onType(text);
        setShifted(false);
      };
      return (
        <Key key={place} onPress={type}>
          {text}
        </Key>
      );
    });

  return (
    <section ref={pauseBriefly} className={styles.keyboard} aria-label={t('Keyboard')} data-keys>
      <div>{keysFor(top)}</div>
      <div>{keysFor(middle)}</div>
      <div>
        <Key kind="tool" label={t('key|Shift')} onPress={() => setShifted(!isShifted)}>
          <ArrowBigUp fill={isCapital ? 'currentColor' : 'none'} />
        </Key>
        {keysFor(bottom)}
        <Key kind="tool" label={t('key|Backspace')} onPress={onErase}>
          <Delete />
        </Key>
      </div>
      <div>
        <Key
          kind="tool"
          label={t(showsMore ? 'Letters' : 'Figures and accents')}
          onPress={() => setShowsMore(!showsMore)}
        >
          {showsMore ? LAYER_LABELS.letters : LAYER_LABELS.more}
        </Key>
        {keysFor('-,')}
        <Key kind="space" label={t('key|Space')} onPress={() => onType(' ')} />
        {keysFor('.')}
        <Key kind="done" onPress={onDone}>
          {t('Done')}
        </Key>
      </div>
    </section>
  );
}

interface KeyProps {
  kind?: 'tool' | 'space' | 'done';
  label?: string;
  onPress: () => void;
  children?: ReactNode;
}

/** It never takes the focus, so the field keeps its caret. */
function Key({ kind, label, onPress, children }: KeyProps): ReactElement {
  return (
    <button
      type="button"
      tabIndex={-1}
      className={kind && styles[kind]}
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
    >
      {children}
    </button>
  );
}
