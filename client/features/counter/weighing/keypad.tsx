import { Delete } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#client/ui/buttons/button.tsx';
import { t } from '#client/ui/language/t.ts';
import { numberInWords } from '#shared/core/figures.ts';
import styles from './weighing.module.css';

interface KeypadProps {
  text: string;
  onChange: (text: string) => void;
}

/** A phone's own keys are small, and cover the amount and the button that saves it. */
export function Keypad({ text, onChange }: KeypadProps): ReactElement {
  const point = numberInWords(t, 0.5).includes(',') ? ',' : '.';
  return (
    // The field keeps the focus, so that Enter still saves.
    <div
      className={styles.keys}
      role="presentation"
      onMouseDown={(event) => event.preventDefault()}
    >
      {['1', '2', '3', '4', '5', '6', '7', '8', '9', point, '0'].map((key) => (
        <Button
          key={key}
          tabIndex={-1}
          onClick={() => onChange(key === point && /[.,]/.test(text) ? text : text + key)}
        >
          {key}
        </Button>
      ))}
      <IconButton
        icon={Delete}
        label={t('Delete the last figure')}
        tabIndex={-1}
        onClick={() => onChange(text.slice(0, -1))}
      />
    </div>
  );
}
