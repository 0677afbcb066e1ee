export const THEME_IDS = ['professional', 'warm', 'modern', 'classic', 'vibrant', 'brand'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

/** One with colours of its own. `brand` takes the business's. */
export type FixedThemeId = Exclude<ThemeId, 'brand'>;

export const defaultTheme = (hasBrand: boolean): ThemeId => (hasBrand ? 'brand' : 'professional');

export interface Theme {
  id: FixedThemeId;
  colors: { primary: string; secondary: string; text: string; accent: string };
}

export const THEMES: Record<FixedThemeId, Theme> = {
  professional: {
    id: 'professional',
    colors: { primary: '#123a6b', secondary: '#0b2547', text: '#ffffff', accent: '#8ec5ff' },
  },
  warm: {
    id: 'warm',
    colors: { primary: '#b4470f', secondary: '#7c2d08', text: '#fff8ef', accent: '#ffd29a' },
  },
  modern: {
    id: 'modern',
    colors: { primary: '#23242a', secondary: '#131418', text: '#f6f6f8', accent: '#a78bfa' },
  },
  classic: {
    id: 'classic',
    colors: { primary: '#000000', secondary: '#1a1a1a', text: '#ffffff', accent: '#ffffff' },
  },
  vibrant: {
    id: 'vibrant',
    colors: { primary: '#c8102e', secondary: '#8c0a20', text: '#ffffff', accent: '#ffe14d' },
  },
};
