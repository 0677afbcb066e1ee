// Lists that are made to be read name each group once: as a title, or beside its first product.
import { msg } from '../../core/message.ts';
import { mapInSteps, type Steps } from '../../core/steps.ts';
import type { Catalogue } from '../catalogue.ts';
import { isOffSale } from './cell-words.ts';
import { DEFAULT_GROUP } from './limits.ts';
import type { Questions } from './questions.ts';
import { withFault, type Row } from './table.ts';
import { keyOf, quote } from './words.ts';

/** The keys of the names that the catalogue has. */
type Known = Record<'groups' | 'products', Set<string>>;

const DITTO = /^(?:["“”„〃]|''|-"-|ditto|dito|dto\.?|[ií]dem)$/i;

const isInCapitals = (text: string): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** A row's text, if a name or a group is all that it has. */
function loneText({ cells, fault }: Row): string | undefined {
  const [only, ...others] = Object.values(cells).filter(Boolean);
  const isLone = others.length === 0 && !fault && [cells.name, cells.group].includes(only);
  return isLone ? only : undefined;
}

/**
 * By row: the group that it is the title of. A product whose price was forgotten looks much like a
 * title, and has to stay an error. So a title needs more to show for itself than standing alone.
 */
function* titlesIn(rows: Row[], known: Known, { ask }: Questions): Steps<(string | undefined)[]> {
  const hasPlainNames = rows.some(({ cells }) => cells.price && /\p{Ll}/u.test(cells.name ?? ''));
  const lone = yield* mapInSteps(rows, loneText);
  const followsGap = (place: number): boolean =>
    place === 0 || rows[place - 1]?.number !== (rows[place]?.number ?? 0) - 1;
  const isSpacedOut = lone[0] && lone.some((text, place) => text && place > 0 && followsGap(place));

  return yield* mapInSteps(rows, ({ number, cells }, place) => {
    const [text, next] = [lone[place], rows[place + 1]];
    if (!text || !next || lone[place + 1]) return undefined;
    const key = keyOf(text);
    if (!cells.name || text.endsWith(':') || keyOf(next.cells.group) === key) {
      return text.replace(/:$/, '').trim();
    }
    if (!hasPlainNames || !isInCapitals(text) || known.products.has(key)) return undefined;
    if (known.groups.has(key) || (isSpacedOut && followsGap(place))) return text;
    const answer = ask({
      topic: 'title',
      row: number,
      text: msg('{name} has no price. What is it?', { name: quote(text) }),
      choices: {
        product: msg('A product that lacks its price'),
        group: msg('The group of the rows below'),
      },
    });
    return answer === 'group' ? text : undefined;
  });
}

/** Takes the titles out, and gives each row that names no group the one that it stands under. */
export function* withGroups(rows: Row[], catalogue: Catalogue, questions: Questions): Steps<Row[]> {
  const known = {
    groups: new Set(catalogue.groups.map(keyOf)),
    products: new Set(yield* mapInSteps(catalogue.products, ({ name }) => keyOf(name))),
  };
  const titles = yield* titlesIn(rows, known, questions);
  const written = (yield* mapInSteps(rows, ({ cells }) => keyOf(cells.group))).filter(Boolean);
  const isWrittenOnce = rows[0]?.cells.group && new Set(written).size === written.length;
  let title: string | undefined;
  let above: string | undefined;

  function inherited({ number, cells }: Row): string | undefined {
    const { name, price } = cells;
    if (title || isWrittenOnce) return title ?? above;
    if (!above || !name || !price || known.products.has(keyOf(name)) || isOffSale(cells))
      return undefined;
    const answer = questions.insist({
      topic: 'above',
      row: number,
      text: msg('{name} has no group. Is it in {group}, like the row above?', {
        name: quote(name),
        group: quote(above),
      }),
      choices: {
        yes: msg('Yes, in that group'),
        no: msg('No, put it in {group}', { group: DEFAULT_GROUP }),
      },
    });
    return answer === 'yes' ? above : undefined;
  }

  const grouped = yield* mapInSteps(rows, (row, place) => {
    title = titles[place] ?? title;
    const { group = '' } = row.cells;
    const isDitto = DITTO.test(group) && !known.groups.has(keyOf(group));
    if (isDitto) return { ...row, cells: { ...row.cells, group: above } };
    above = row.cells.group || above;
    if (titles[place] !== undefined) return [];
    if (row.cells.group) return row;
    return withFault(row, () => ({ ...row, cells: { ...row.cells, group: inherited(row) } }));
  });
  return grouped.flat();
}
