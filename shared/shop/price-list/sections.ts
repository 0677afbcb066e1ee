// A list that is made to be printed has a row such as BEEF above each group's products.
import type { Row } from './table.ts';
import { wordKey } from './words.ts';

const isInCapitals = (text = ''): boolean => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/** A row's text, if a name or a group is all that it has. */
function loneText({ cells, overflows }: Row): string | undefined {
  const [only, ...others] = Object.values(cells).filter(Boolean);
  const isLone = others.length === 0 && !overflows && [cells.name, cells.group].includes(only);
  return isLone ? only : undefined;
}

/**
 * A product whose price was forgotten looks much like a title, and has to stay an error. So a title
 * needs more to show for itself than standing alone.
 */
function titlesIn(rows: Row[]): Map<Row, string> {
  const hasPlainNames = rows.some(({ cells }) => cells.price && /\p{Ll}/u.test(cells.name ?? ''));
  const titles = new Map<Row, string>();
  for (const [place, row] of rows.entries()) {
    const text = loneText(row);
    const next = rows[place + 1];
    if (!text || !next || loneText(next)) continue;

    const standsOut =
      !row.cells.name || text.endsWith(':') || (hasPlainNames && isInCapitals(text));
    const { group } = next.cells;
    const isTitle = standsOut || (group && wordKey(group) === wordKey(text));
    if (isTitle) titles.set(row, text.replace(/\s*:$/, ''));
  }
  return titles;
}

/** Takes the titles out. Each is the group of the rows below it that name none. */
export function withoutTitles(rows: Row[]): Row[] {
  const titles = titlesIn(rows);
  let section: string | undefined;
  return rows.flatMap((row) => {
    section = titles.get(row) ?? section;
    if (titles.has(row)) return [];
    return section && !row.cells.group ? { ...row, cells: { ...row.cells, group: section } } : row;
  });
}
