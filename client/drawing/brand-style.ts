import { useLayoutEffect, type CSSProperties } from 'react';
import { NEUTRAL_PALETTE, SHADE_NAMES, type BrandLook, type Surface } from '#shared/brand/look.ts';
import { DEFAULT_TYPEFACE, TYPEFACES } from '#shared/brand/typefaces.ts';
import { useLook } from './look.ts';
import { addTypeface, fontStack } from './typefaces.ts';

export type CustomProperties = CSSProperties & Record<`--${string}`, string>;

/** Each shade as a custom property, `onButton` as `--brand-on-button`, and the two fonts. */
export function brandStyle(brand: BrandLook | undefined, surface: Surface): CustomProperties {
  const { typeface = DEFAULT_TYPEFACE, palette = NEUTRAL_PALETTE } = brand ?? {};
  const style: CustomProperties = {
    '--font-display': fontStack(typeface),
    '--font-text': fontStack(TYPEFACES[typeface].isForHeadings ? DEFAULT_TYPEFACE : typeface),
  };
  for (const shade of SHADE_NAMES) {
    style[`--brand-${shade.replace(/[A-Z]/, '-$&').toLowerCase()}`] = palette[surface][shade];
  }
  return style;
}

/** The style that dresses an element, and all that is in it, in the shop's brand. */
export function useBrandStyle(surface: Surface): CustomProperties {
  const { brand } = useLook();
  useLayoutEffect(() => addTypeface(brand?.typeface ?? DEFAULT_TYPEFACE));
  return brandStyle(brand, surface);
}
