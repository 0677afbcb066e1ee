import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/fields/choice-group.tsx';
import { THEMES, type ThemeId } from '#shared/content/themes.ts';
import styles from './theme-picker.module.css';

const CHOICES = Object.values(THEMES).map(({ id, name, colors }) => ({
  value: id,
  label: name,
  picture: (
    <span className={styles.swatch} style={{ background: colors.primary }}>
      <span style={{ background: colors.text }} />
      <span style={{ background: colors.accent }} />
    </span>
  ),
}));

interface ThemePickerProps {
  value: ThemeId;
  /** The descriptions are of announcements. */
  hasHint?: boolean;
  onChange: (theme: ThemeId) => void;
}

export function ThemePicker({ value, hasHint = true, onChange }: ThemePickerProps): ReactElement {
  return (
    <ChoiceGroup
      label="Theme"
      hint={hasHint ? THEMES[value].description : undefined}
      choices={CHOICES}
      value={value}
      onChange={onChange}
    />
  );
}
