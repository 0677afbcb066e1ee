import { useId, useState, type ComponentProps, type ReactElement } from 'react';
import { t } from '#client/ui/language/t.ts';
import { Refusal } from '#shared/core/refusal.ts';
import styles from './inline-input.module.css';

interface InlineInputProps extends Pick<ComponentProps<'input'>, 'inputMode' | 'onFocus'> {
  label: string;
  saved: string;
  /** Throws a `Refusal` to keep the text in the field, with the reason beneath. */
  onSave: (text: string) => void;
}

/** Follows the saved text until someone types. Enter or leaving saves, and Escape gives up. */
export function InlineInput({ label, saved, onSave, ...input }: InlineInputProps): ReactElement {
  const [draft, setDraft] = useState<{ text: string; fault?: string }>();
  const faultId = useId();

  function commit(): void {
    if (!draft) return;
    try {
      if (draft.text !== saved) onSave(draft.text);
      setDraft(undefined);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setDraft({ ...draft, fault: t(error.reason) });
    }
  }

  return (
    <>
      <input
        {...input}
        className={styles.input}
        dir="auto"
        autoComplete="off"
        enterKeyHint="done"
        aria-label={label}
        aria-invalid={Boolean(draft?.fault)}
        aria-describedby={draft?.fault && faultId}
        value={draft?.text ?? saved}
        onChange={(event) => setDraft({ text: event.target.value })}
        onBlur={commit}
        onKeyDown={({ key, nativeEvent }) => {
          if (nativeEvent.isComposing) return;
          if (key === 'Enter') commit();
          if (key === 'Escape') setDraft(undefined);
        }}
      />
      {draft?.fault && (
        <p id={faultId} className={styles.fault} role="alert">
          {draft.fault}
        </p>
      )}
    </>
  );
}
