import bitterExtended from '@fontsource-variable/bitter/files/bitter-latin-ext-wght-normal.woff2';
import bitter from '@fontsource-variable/bitter/files/bitter-latin-wght-normal.woff2';
import caveatExtended from '@fontsource-variable/caveat/files/caveat-latin-ext-wght-normal.woff2';
import caveat from '@fontsource-variable/caveat/files/caveat-latin-wght-normal.woff2';
import jostExtended from '@fontsource-variable/jost/files/jost-latin-ext-wght-normal.woff2';
import jost from '@fontsource-variable/jost/files/jost-latin-wght-normal.woff2';
import nunitoExtended from '@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2';
import nunito from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
import oswaldExtended from '@fontsource-variable/oswald/files/oswald-latin-ext-wght-normal.woff2';
import oswald from '@fontsource-variable/oswald/files/oswald-latin-wght-normal.woff2';
import playfairExtended from '@fontsource-variable/playfair-display/files/playfair-display-latin-ext-wght-normal.woff2';
import playfair from '@fontsource-variable/playfair-display/files/playfair-display-latin-wght-normal.woff2';
import { TYPEFACES, type TypefaceId } from '#shared/brand/typefaces.ts';

// No style sheet names these, because a screen keeps every font that its style sheets name.
// Every page has Inter and Fraunces already.
const FILES: Partial<Record<TypefaceId, [extended: string, latin: string]>> = {
  playfair: [playfairExtended, playfair],
  bitter: [bitterExtended, bitter],
  jost: [jostExtended, jost],
  nunito: [nunitoExtended, nunito],
  oswald: [oswaldExtended, oswald],
  caveat: [caveatExtended, caveat],
};

/** Without œ and €, which the Latin file has. */
const EXTENDED_LETTERS = 'U+100-151,U+154-2BA,U+1E00-1EFF,U+20A0-20AB,U+20AD-20C0';

const addedFiles = new Set<string>();

/** What a screen keeps, so that it has this typeface when it starts offline. */
export const typefaceFiles = (typeface: TypefaceId): string[] => FILES[typeface] ?? [];

const familyOf = (typeface: TypefaceId): string => `${TYPEFACES[typeface].name} Variable`;

/** Inter follows, for the scripts that the typeface lacks. */
export const fontStack = (typeface: TypefaceId): string =>
  `'${familyOf(typeface)}', 'Inter Variable', sans-serif`;

/** Makes a typeface known to the page, which fetches it on first use. Tries a failed file again. */
export function addTypeface(typeface: TypefaceId): void {
  typefaceFiles(typeface).forEach((file, index) => {
    if (addedFiles.has(file)) return;
    const face = new FontFace(familyOf(typeface), `url(${file})`, {
      weight: '100 900',
      display: 'swap',
      // Its letters are small for their size. Old televisions ignore this.
      ...(typeface === 'caveat' && { sizeAdjust: '120%' }),
      ...(index === 0 && { unicodeRange: EXTENDED_LETTERS }),
    });
    addedFiles.add(file);
    document.fonts.add(face);
    // Its status would not tell: in Safari that is `error` while the file is on its way.
    face.loaded.catch(() => {
      addedFiles.delete(file);
      document.fonts.delete(face);
    });
  });
}
