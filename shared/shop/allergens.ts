/** A trace is listed among a product's allergens, with these words before it. */
export const MAY_CONTAIN = 'May contain ';

export const isTrace = (allergen: string): boolean => /^may contain /i.test(allergen);
export const traceName = (allergen: string): string => allergen.slice(MAY_CONTAIN.length);

// Owners also type remarks, which would be nonsense or the opposite after "Contains".
const REMARK = /^(contains|no|none|n\/a|free from)( |$)|free$/i;

/** As customers read it: `Contains Gluten, Milk. May contain nuts`. */
export function allergenWords(allergens: string[]): string {
  const named = allergens.filter((each) => !isTrace(each));
  const contained = named.filter((each) => !REMARK.test(each)).join(', ');
  const traces = allergens.filter(isTrace).map(traceName).join(', ');
  return [
    contained && `Contains ${contained}`,
    traces && MAY_CONTAIN + traces,
    ...named.filter((each) => REMARK.test(each)),
  ]
    .filter(Boolean)
    .join('. ');
}
