import type { ReactElement } from 'react';
import type { Slide } from '#client/stage/sample-feed.ts';
import { MAX_TITLE_LENGTH } from '#shared/content/limits.ts';
import { THEMES } from '#shared/content/themes.ts';
import styles from './phone-editor.module.css';

interface PhoneEditorProps {
  slide: Slide;
  onChange: (slide: Slide) => void;
  onEditing: (isEditing: boolean) => void;
}

export function PhoneEditor({ slide, onChange, onEditing }: PhoneEditorProps): ReactElement {
  function change(fields: Partial<Slide>): void {
    // Safari gives a tapped radio button no focus.
    onEditing(true);
    onChange({ ...slide, ...fields });
  }

  return (
    <div className={styles.phone} onFocus={() => onEditing(true)} onBlur={() => onEditing(false)}>
      <label className={styles.headline}>
        Headline
        <input
          value={slide.title}
          maxLength={MAX_TITLE_LENGTH}
          dir="auto"
          autoComplete="off"
          onChange={(event) => change({ title: event.target.value })}
        />
      </label>
      <div className={styles.themes} role="radiogroup" aria-label="Theme">
        {Object.values(THEMES).map(({ id, name, colors }) => (
          <input
            key={id}
            type="radio"
            name="theme"
            aria-label={name}
            title={name}
            checked={id === slide.theme}
            style={{ color: colors.primary, backgroundColor: colors.accent }}
            onChange={() => change({ theme: id })}
          />
        ))}
      </div>
    </div>
  );
}
