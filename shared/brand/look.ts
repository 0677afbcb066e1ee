import { DEFAULT_TYPEFACE, TYPEFACE_IDS, type TypefaceId } from './typefaces.ts';

export const HEX_COLOR = /^#[\da-f]{6}$/i;
export const LOGO_URL = /^\/media\/[\w-]+$/;

/** `bold` is the brand's own colour, for slides and idle screens. `light` is a kiosk's page. */
export const SURFACES = ['bold', 'light'] as const;
export type Surface = (typeof SURFACES)[number];

export const SHADE_NAMES = [
  'background',
  'panel',
  'text',
  'muted',
  'highlight',
  'button',
  'onButton',
  'accent',
  'onAccent',
] as const;

/** `text`, `muted` and `highlight` can be read on both `background` and `panel`. */
export type Shades = Record<(typeof SHADE_NAMES)[number], string>;
export type Palette = Record<Surface, Shades>;

export interface LogoLook {
  url: string;
  /** What goes behind the logo, on each surface where it would not show by itself. */
  plates: Partial<Record<Surface, string>>;
}

/** A brand as screens are sent it: plain values, with every shade worked out. */
export interface BrandLook {
  /** The business's. */
  name: string;
  typeface: TypefaceId;
  palette: Palette;
  logo?: LogoLook;
}

/** For a business with no brand. Its customers are to see nothing of ours, so this is plain. */
export const NEUTRAL_PALETTE: Palette = {
  bold: {
    background: '#2b2f36',
    panel: '#1d2026',
    text: '#ffffff',
    muted: '#d3d6dc',
    highlight: '#d3d6dc',
    button: '#ffffff',
    onButton: '#1d2026',
    accent: '#d3d6dc',
    onAccent: '#1d2026',
  },
  light: {
    background: '#f4f5f6',
    panel: '#ffffff',
    text: '#1d2026',
    muted: '#565b64',
    highlight: '#2b2f36',
    button: '#2b2f36',
    onButton: '#ffffff',
    accent: '#d3d6dc',
    onAccent: '#1d2026',
  },
};

const isColor = (value: unknown): boolean => typeof value === 'string' && HEX_COLOR.test(value);

/** Checks a look from the wire or from storage, since its values end up in styles. */
export function readBrandLook(value: unknown): BrandLook | undefined {
  const { name, typeface, palette, logo } = Object(value) as Partial<BrandLook>;
  const hasShades = (surface: Surface): boolean =>
    SHADE_NAMES.every((shade) => isColor(palette?.[surface]?.[shade]));
  if (typeof name !== 'string' || !palette || !SURFACES.every(hasShades)) return undefined;

  const hasLogo = logo?.plates && Object.values(logo.plates).every(isColor);
  return {
    name,
    // A newer server may know more of them.
    typeface: TYPEFACE_IDS.find((known) => known === typeface) ?? DEFAULT_TYPEFACE,
    palette,
    ...(hasLogo && LOGO_URL.test(logo.url) && { logo }),
  };
}
