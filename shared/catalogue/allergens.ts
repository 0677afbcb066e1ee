import { msg, type Translate } from '../core/message.ts';

/** The fourteen that food law in the EU and the UK names. They cover the nine of the US. */
const NAMES = {
  gluten: msg('Gluten'),
  milk: msg('Milk'),
  eggs: msg('Eggs'),
  peanuts: msg('Peanuts'),
  nuts: msg('Nuts'),
  soya: msg('Soya'),
  sesame: msg('Sesame'),
  fish: msg('Fish'),
  crustaceans: msg('Crustaceans'),
  molluscs: msg('Molluscs'),
  celery: msg('Celery'),
  mustard: msg('Mustard'),
  lupin: msg('Lupin'),
  sulphites: msg('Sulphites'),
};

export type Allergen = keyof typeof NAMES;
export type AllergenCode = Allergen | `may-contain-${Allergen}`;

/** An English reader is shown these as the owner wrote them. */
const ALSO_IN_ENGLISH: Partial<Record<Allergen, string[]>> = {
  gluten: ['cereals containing gluten'],
  eggs: ['egg'],
  peanuts: ['peanut'],
  nuts: ['tree nuts'],
  soya: ['soy', 'soybeans'],
  sesame: ['sesame seeds'],
  molluscs: ['mollusks'],
  sulphites: ['sulfites'],
};

export const ALLERGENS = Object.keys(NAMES) as Allergen[];

export const allergenName = (t: Translate, allergen: Allergen): string => t(NAMES[allergen]);

export const allergenOf = (code: AllergenCode): Allergen =>
  code.replace('may-contain-', '') as Allergen;

export const englishNames = (allergen: Allergen): string[] => [
  allergen,
  ...(ALSO_IN_ENGLISH[allergen] ?? []),
];

export interface WithAllergens {
  allergens: string[];
  /** One for each of `allergens`, and null for an owner's own words. */
  allergenCodes?: (AllergenCode | null)[];
}

/** A trace is listed among a product's allergens, with these words before it. */
export const MAY_CONTAIN = 'May contain ';

export const isTrace = (allergen: string): boolean => /^may contain /i.test(allergen);
export const traceName = (allergen: string): string => allergen.slice(MAY_CONTAIN.length);

const REMARK_WORDS = [
  'contains|no|non|not|none|n/a|without|ask',
  'enthält|enthalten|kann|kein\\w*|nein|nicht|ohne|siehe|anfrage|(?:nach|er)?fragen',
  'contient|peut|sans|pas|exempte?s?|aucune?|néant|rien|demande[rz]?',
  'contiene|puede|sin|libre|exent[oa]s?|apt[oa]s?|ning[uú]n[oa]?|nada|consult[ae]r?|pregunt[ae]r?',
];
const REMARK = new RegExp(`\\b(?:${REMARK_WORDS.join('|')})\\b|(?:free(?![ -]range)|frei)\\b`, 'i');

/**
 * Owners also type remarks, which would be nonsense or the opposite after "Contains". Brackets after
 * a name only add to it, as in `Milk (lactose free)`.
 */
export const isRemark = (allergen: string): boolean =>
  REMARK.test(allergen.replace(/(?!^)\([^()]*\)$/, ''));

/** Each entry without the words that make it a trace: a code's name, or else what was written. */
export function namedAllergens(
  t: Translate,
  { allergens, allergenCodes = [] }: WithAllergens,
): { name: string; isTrace: boolean }[] {
  return allergens.map((entry, at) => {
    const code = allergenCodes[at];
    const written = isTrace(entry) ? traceName(entry) : entry;
    const allergen = code && allergenOf(code);
    const isAsWritten =
      !allergen || (t.language === 'en' && englishNames(allergen).includes(written.toLowerCase()));
    return { name: isAsWritten ? written : allergenName(t, allergen), isTrace: isTrace(entry) };
  });
}

/** As customers read it: `Contains Gluten, Milk. May contain nuts`. */
export function allergenWords(t: Translate, product: WithAllergens, isAsWritten = false): string {
  const named = namedAllergens(t, isAsWritten ? { allergens: product.allergens } : product);
  const namesOf = (areTraces: boolean): string[] => [
    ...new Set(named.filter((each) => each.isTrace === areTraces).map(({ name }) => name)),
  ];
  const contained = namesOf(false).filter((name) => !isRemark(name));
  const traces = namesOf(true);
  return [
    contained.length > 0 && t('Contains {allergens}', { allergens: contained.join(', ') }),
    traces.length > 0 && t('May contain {allergens}', { allergens: traces.join(', ') }),
    ...namesOf(false).filter(isRemark),
  ]
    .filter(Boolean)
    .join('. ');
}
