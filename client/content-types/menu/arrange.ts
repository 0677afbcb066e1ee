import type { Product } from '#shared/catalogue/product.ts';
import { flatMap } from '#shared/core/flat-map.ts';
import { sumOf } from '#shared/feed/board-measures.ts';
import { divide, equalShares, SLACK, type HeightOf } from './divide.ts';
import { PAGE_SLACK } from './plan.ts';

/** How a sheet takes products, at one size of name. */
export interface Filling {
  columns: number;
  /** Its columns are narrower than most rows would like. */
  isTight?: boolean;
  heightOf: HeightOf;
  /** How many products of the usual height. */
  holds: number;
  /** The size of name at which these columns would just fit its height. */
  pxFor: (columns: Product[][]) => number;
}

const LEAST_PAGE_SLACK = 0.04;
const SLACKS = [SLACK, SLACK / 2, SLACK / 4, SLACK / 16];
/** The share of their size that names keep for the sake of whole groups. Small ones give up less. */
const KEPT_SHARE = { large: 0.87, small: 0.97 };
/** No group is cut to make names larger than this. */
const AMPLE_PX = 60;
/** Heights are estimates, so names count as small a little above the floor. */
const FLOOR_MARGIN = 1.05;
/** Names of this size are large enough, if that keeps every group in one column. */
const WHOLE_GROUPS_PX = 46;
/** A column with less of the tallest one's height than this looks half empty. */
const LEAST_FILL = 0.56;

/** Columns of whole groups, unless one would look half empty. */
function wholeGroups(run: Product[], count: number, filling: Filling): Product[][] | undefined {
  const groupOf = ({ group }: Product): Product[] => run.filter((each) => each.group === group);
  const firsts = run.filter(({ group }, at) => group !== run[at - 1]?.group);
  if (firsts.length < count) return undefined;
  const heightOf: HeightOf = (first) => sumOf(groupOf(first), filling.heightOf);
  const columns = divide(firsts, equalShares(count), heightOf, 0).map((own) =>
    flatMap(own, groupOf),
  );
  const sizes = columns.map((column) => filling.pxFor([column]));
  return Math.min(...sizes) >= LEAST_FILL * Math.max(...sizes) ? columns : undefined;
}

/** Cuts products into pages, sheets and columns. Names are about `px`, and should be `floorPx`. */
export function arrange(
  products: Product[],
  pages: number,
  sheets: Filling[],
  px: number,
  floorPx: number,
): Product[][][][] {
  const smallPx = FLOOR_MARGIN * floorPx;
  const usualHeightOf = sheets[0]?.heightOf ?? ((): number => 1);
  const shares = sheets.map(({ holds }) => holds);

  /** Of the ways to make `count` runs, the one with the most whole groups that the names can afford. */
  function tidiest<Cut>(
    count: number,
    cutWith: (slack: number) => Cut,
    pxOf: (cut: Cut) => number,
  ): Cut {
    if (count < 2) return cutWith(0);
    const cuts = SLACKS.map(cutWith);
    const best = Math.min(Math.max(...cuts.map(pxOf)), AMPLE_PX);
    const enough = Math.min(Math.max(smallPx, KEPT_SHARE.large * best), KEPT_SHARE.small * best);
    return cuts.reduceRight((later, cut) => (pxOf(cut) >= enough ? cut : later));
  }

  function columnsOf(run: Product[], filling: Filling): Product[][] {
    const { columns, heightOf, pxFor } = filling;
    const count = Math.min(columns, run.length);
    const whole = count > 1 && wholeGroups(run, count, filling);
    if (whole && pxFor(whole) >= WHOLE_GROUPS_PX) return whole;
    return tidiest(count, (slack) => divide(run, equalShares(count), heightOf, slack), pxFor);
  }

  function sheetsOf(page: Product[], slack: number): Product[][][] {
    const runs = divide(page, shares, usualHeightOf, slack);
    return sheets.map((sheet, at) => columnsOf(runs[at] ?? [], sheet));
  }

  const leastPxOf = (page: Product[][][]): number =>
    Math.min(...sheets.map(({ pxFor }, at) => pxFor(page[at] ?? [])));
  const pageSlack = Math.min(Math.max(px / smallPx - 1, LEAST_PAGE_SLACK), PAGE_SLACK);
  return divide(products, equalShares(pages), usualHeightOf, pageSlack).map((page) =>
    tidiest(sheets.length, (slack) => sheetsOf(page, slack), leastPxOf),
  );
}
