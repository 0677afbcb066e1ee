export const TYPEFACE_IDS = [
  'inter',
  'fraunces',
  'playfair',
  'bitter',
  'jost',
  'nunito',
  'oswald',
  'caveat',
] as const;
export type TypefaceId = (typeof TYPEFACE_IDS)[number];

export const DEFAULT_TYPEFACE = 'inter' satisfies TypefaceId;

export interface Typeface {
  name: string;
  /** Its character would tire in running text, which is then set in the default. */
  isForHeadings?: boolean;
}

export const TYPEFACES: Record<TypefaceId, Typeface> = {
  inter: { name: 'Inter' },
  fraunces: { name: 'Fraunces', isForHeadings: true },
  playfair: { name: 'Playfair Display', isForHeadings: true },
  bitter: { name: 'Bitter' },
  jost: { name: 'Jost' },
  nunito: { name: 'Nunito' },
  oswald: { name: 'Oswald', isForHeadings: true },
  caveat: { name: 'Caveat', isForHeadings: true },
};
