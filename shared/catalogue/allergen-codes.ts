import type { Translate } from '../core/message.ts';
import { ALLERGENS, englishNames, isTrace, namedAllergens, traceName } from './allergens.ts';
import type { Allergen, AllergenCode, WithAllergens } from './allergens.ts';

// Only names for exactly the same thing. Wheat, lactose and shellfish say less or more than a code
// does, `Nüsse` and `frutos secos` may take in peanuts, and `noix` and `nueces` are walnuts.
const OTHER_NAMES: Record<Allergen, string> = {
  gluten: 'glutenhaltiges Getreide, céréales contenant du gluten, cereales con gluten',
  milk: 'Milch, lait, leche',
  eggs: 'Ei, Eier, œuf, œufs, huevo, huevos',
  peanuts: `Erdnuss, Erdnüsse, Erdnuesse, arachide, arachides, cacahuète, cacahuètes,
    cacahuate, cacahuates`,
  nuts: 'Schalenfrüchte, Schalenfruechte, fruits à coque, frutos de cáscara',
  soya: 'Soja, Sojabohnen',
  sesame: 'Sesam, Sesamsamen, graines de sésame, sésamo, granos de sésamo',
  fish: 'Fisch, Fische, poisson, poissons, pescado',
  crustaceans: 'Krebstiere, crustacés, crustáceos',
  molluscs: 'Weichtiere, mollusques, moluscos',
  celery: 'Sellerie, céleri, apio',
  mustard: 'Senf, moutarde, mostaza',
  lupin: 'Lupine, Lupinen, altramuz, altramuces',
  sulphites: 'Sulfit, Sulfite, sulfitos',
};

const keyOf = (name: string): string =>
  name.trim().toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('œ', 'oe');

const BY_NAME = new Map(
  ALLERGENS.flatMap((allergen) =>
    [...englishNames(allergen), ...OTHER_NAMES[allergen].split(',')].map(
      (name) => [keyOf(name), allergen] as const,
    ),
  ),
);

/** Null unless the whole entry is one of the fourteen, or a trace of one. */
export function codeOf(entry: string): AllergenCode | null {
  const allergen = BY_NAME.get(keyOf(isTrace(entry) ? traceName(entry) : entry));
  if (!allergen) return null;
  return isTrace(entry) ? `may-contain-${allergen}` : allergen;
}

/** A list with none of the fourteen has no codes. */
export function withCodes(allergens: string[]): WithAllergens {
  const allergenCodes = allergens.map(codeOf);
  return allergenCodes.some(Boolean) ? { allergens, allergenCodes } : { allergens };
}

/** Entries that mean the same have the same key, whatever their language. */
export const allergenKey = (entry: string): string => codeOf(entry) ?? entry.toLowerCase();

/** Entry by entry, for staff: `Gluten, May contain nuts`. */
export const allergenList = (t: Translate, allergens: string[]): string =>
  namedAllergens(t, withCodes(allergens))
    .map((each) =>
      each.isTrace ? t('May contain {allergens}', { allergens: each.name }) : each.name,
    )
    .join(', ');
