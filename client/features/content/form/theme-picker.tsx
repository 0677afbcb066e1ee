import type { ReactElement } from 'react';
import { ChoiceGroup } from '#client/ui/choice-group.tsx';
import { THEMES, type ThemeId } from '#shared/feed/themes.ts';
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
  onChange: (theme: ThemeId) => void;
}

export function ThemePicker({ value, onChange }: ThemePickerProps): ReactElement {
  return (
    <ChoiceGroup
      label="Theme"
      hint={THEMES[value].description}
      choices={CHOICES}
      value={value}
      onChange={onChange}
    />
  );
}
