// What the foot of a board says of the choices that are not in its prices.
import type { Choice, OptionSet } from '#shared/catalogue/option-set.ts';
import type { Product } from '#shared/catalogue/product.ts';
import { flatMap } from '#shared/core/flat-map.ts';
import { sumOf } from '#shared/feed/board-measures.ts';
import type { Extra } from './sold.ts';

/** Of sets and of choices. Any more would take the products' room. */
const MOST_NAMES = 20;

/** Choices that add the same. Where the page's products differ, that is a range. */
export interface Step {
  /** With none, it stands for the whole set. */
  choices: Choice[];
  least: number;
  most: number;
}

export interface Surcharges {
  set: OptionSet;
  unit: Product['unit'];
  steps: Step[];
}

export type ProductExtra = Extra & Pick<Product, 'unit'>;

function groupBy<Each>(all: Each[], keyOf: (each: Each) => string): [Each, ...Each[]][] {
  const groups = new Map<string, [Each, ...Each[]]>();
  for (const each of all) {
    const group = groups.get(keyOf(each));
    if (group) group.push(each);
    else groups.set(keyOf(each), [each]);
  }
  return [...groups.values()];
}

const stepOf = (choices: Choice[], amounts: number[]): Step => ({
  choices,
  least: Math.min(...amounts),
  most: Math.max(...amounts),
});

function stepsOf(extras: Extra[]): Step[] {
  const singles = groupBy(extras, ({ choice }) => choice.id).map((same) =>
    stepOf(
      [same[0].choice],
      same.map(({ cents }) => cents),
    ),
  );
  return groupBy(singles, ({ least, most }) => `${least} ${most}`).map((same) => ({
    ...same[0],
    choices: flatMap(same, ({ choices }) => choices),
  }));
}

const namesIn = ({ steps }: Surcharges): number =>
  1 + sumOf(steps, ({ choices }) => choices.length);

/** The longest sets give only their range until all fit, so that no cost goes unmentioned. */
export function surchargesOf(extras: ProductExtra[]): { listed: Surcharges[]; hasMore: boolean } {
  const all = groupBy(extras, ({ set, unit }) => set.id + unit);
  const listed = all
    .slice(0, MOST_NAMES)
    .map((same): Surcharges => ({ set: same[0].set, unit: same[0].unit, steps: stepsOf(same) }));
  // Sorting is not stable in old browsers, and screens side by side should agree.
  const longestFirst = [...listed].sort(
    (one, other) => namesIn(other) - namesIn(one) || listed.indexOf(other) - listed.indexOf(one),
  );
  for (const each of longestFirst) {
    if (sumOf(listed, namesIn) <= MOST_NAMES) break;
    const amounts = flatMap(each.steps, ({ least, most }) => [least, most]);
    each.steps = [stepOf([], amounts)];
  }
  return { listed, hasMore: all.length > listed.length };
}
