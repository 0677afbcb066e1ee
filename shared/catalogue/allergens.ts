/** A trace is listed among a product's allergens, with these words before it. */
export const MAY_CONTAIN = 'May contain ';

export const isTrace = (allergen: string): boolean => /^may contain /i.test(allergen);
export const traceName = (allergen: string): string => allergen.slice(MAY_CONTAIN.length);

const REMARK =
  /\b(?:contains|enthält|no|non|not|none|n\/a|without|ask|kein\w*|nicht|ohne|siehe|anfrage|sans)\b|(?:free(?![ -]range)|frei)\b/i;

/**
 * Owners also type remarks, which would be nonsense or the opposite after "Contains". Brackets after
 * a name only add to it, as in `Milk (lactose free)`.
 */
export const isRemark = (allergen: string): boolean =>
  REMARK.test(allergen.replace(/(?!^)\([^()]*\)$/, ''));

/** As customers read it: `Contains Gluten, Milk. May contain nuts`. */
export function allergenWords(allergens: string[]): string {
  const named = allergens.filter((each) => !isTrace(each));
  const contained = named.filter((each) => !isRemark(each)).join(', ');
  const traces = allergens.filter(isTrace).map(traceName).join(', ');
  return [
    contained && `Contains ${contained}`,
    traces && MAY_CONTAIN + traces,
    ...named.filter(isRemark),
  ]
    .filter(Boolean)
    .join('. ');
}
