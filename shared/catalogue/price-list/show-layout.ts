import type { Layout, Sheet, Surroundings } from './layout.ts';
import { HEADING_ROWS } from './limits.ts';
import type { Preview } from './preview.ts';
import { rolesFor } from './roles.ts';
import { shortened } from './words.ts';

const SAMPLES = 3;

/** What a person needs in order to check our guess, and to correct it. */
export function showLayout(
  { records, workbook }: Sheet,
  { headingRow, columns, isRemembered, problem }: Layout,
  { t, glossary, shops }: Surroundings,
): Preview['layout'] {
  const languages = glossary.languages.map(({ language }) => language);
  const topRows = records.slice(0, HEADING_ROWS).map((record, place) => ({
    row: place + 1,
    text: shortened(record.slice(0, 10).filter(Boolean).slice(0, SAMPLES).join(', ')),
  }));
  return {
    workbook,
    headingRow,
    topRows: topRows.filter(({ row, text }) => text || row === headingRow),
    columns: columns.flatMap(({ title, cells, role }, place) => {
      const samples = cells.slice(0, SAMPLES).map((cell) => shortened(cell));
      const column = { number: place + 1, heading: shortened(title), samples, role };
      return title || samples.length > 0 ? column : [];
    }),
    roles: [...rolesFor(t, languages, shops)].map(([value, label]) => ({ value, label })),
    isRemembered,
    problem: problem && t(problem),
  };
}
