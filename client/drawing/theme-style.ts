import { THEMES, type ThemeId } from '#shared/content/themes.ts';
import { useBrandStyle, type CustomProperties } from './brand-style.ts';

const BRAND_COLORS = {
  primary: 'var(--brand-background)',
  secondary: 'var(--brand-panel)',
  text: 'var(--brand-text)',
  accent: 'var(--brand-highlight)',
};

/** The colours that every slide's style sheet uses. The brand brings its typeface as well. */
export function useThemeStyle(theme: ThemeId): CustomProperties {
  const branded = useBrandStyle('bold');
  const { primary, secondary, text, accent } =
    theme === 'brand' ? BRAND_COLORS : THEMES[theme].colors;
  return {
    ...(theme === 'brand' && branded),
    '--slide-primary': primary,
    '--slide-secondary': secondary,
    '--slide-text': text,
    '--slide-accent': accent,
  };
}
