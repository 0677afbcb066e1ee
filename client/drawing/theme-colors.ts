import type { CSSProperties } from 'react';
import { THEMES, type ThemeId } from '#shared/content/themes.ts';

export function themeColors(theme: ThemeId): CSSProperties & Record<`--${string}`, string> {
  const { primary, secondary, text, accent } = THEMES[theme].colors;
  return {
    '--slide-primary': primary,
    '--slide-secondary': secondary,
    '--slide-text': text,
    '--slide-accent': accent,
  };
}
