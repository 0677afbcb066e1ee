import { z } from 'zod';
import { msg } from '../core/message.ts';
import { fault } from '../core/parse.ts';
import { HEX_COLOR, LOGO_URL, SHADE_NAMES, SURFACES, type BrandLook } from './look.ts';
import { DEFAULT_TYPEFACE, TYPEFACE_IDS } from './typefaces.ts';

export const NOT_A_COLOR = msg('Write a colour as # and six digits or letters, such as #8b1e2d.');
const NOT_A_LOGO = fault('The logo must be the address of an image that you have uploaded.');

const logoSchema = z
  .string(NOT_A_LOGO)
  .regex(LOGO_URL, NOT_A_LOGO)
  .describe('The `url` of one of the business’s own images.');
const colorSchema = z.string(fault(NOT_A_COLOR)).regex(HEX_COLOR, fault(NOT_A_COLOR)).toLowerCase();
const typefaceSchema = z.enum(
  TYPEFACE_IDS,
  fault('Choose one of these typefaces: {typefaces}.', { typefaces: TYPEFACE_IDS.join(', ') }),
);

/** What an owner chooses. It replaces the whole brand, so a logo that is left out is removed. */
export const brandSchema = z.strictObject({
  logo: logoSchema.nullish(),
  color: colorSchema,
  accentColor: colorSchema.nullish().describe('Without one, a shade of `color` is used.'),
  typeface: typefaceSchema.default(DEFAULT_TYPEFACE),
});

const brandReply = z
  .object({
    logo: z.string().optional(),
    color: z.string(),
    accentColor: z.string().optional(),
    typeface: z.enum(TYPEFACE_IDS),
  })
  .meta({ id: 'Brand' });

const inksReply = z.array(z.object({ color: z.string(), share: z.number() }));

export const logoColorsReply = z
  .object({
    inks: inksReply.describe('Its main colours, the commonest first, without white.'),
    outline: inksReply.describe('The colours that touch whatever is behind it.'),
    isSeeThrough: z.boolean(),
  })
  .meta({ id: 'LogoColors' });

const brandLookReply: z.ZodType<BrandLook> = z
  .object({
    name: z.string(),
    typeface: z.enum(TYPEFACE_IDS),
    palette: z.record(z.enum(SURFACES), z.record(z.enum(SHADE_NAMES), z.string())),
    logo: z
      .object({ url: z.string(), plates: z.partialRecord(z.enum(SURFACES), z.string()) })
      .optional(),
  })
  .meta({ id: 'BrandLook' });

export const brandStateReply = z.object({
  brand: brandReply.nullable(),
  logoColors: logoColorsReply.optional(),
  look: brandLookReply.optional().describe('What screens are sent.'),
});

export type BrandChoice = z.output<typeof brandSchema>;
export type Brand = z.output<typeof brandReply>;
export type LogoColors = z.output<typeof logoColorsReply>;
export type Ink = LogoColors['inks'][number];
export type BrandState = z.output<typeof brandStateReply>;

/** The logo is measured once, when it is chosen. Shades are worked out whenever they are read. */
export type StoredBrand = Brand & { logoColors?: LogoColors };
