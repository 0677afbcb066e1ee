import { stringify, type Options } from 'csv-stringify/sync';
import type { CsvCell, Decimal } from '#shared/core/csv-cell.ts';
import type { Message, Translate } from '#shared/core/message.ts';
import { giveWay } from '../runtime/time-slices.ts';
import type { Table } from '../services/download.ts';

// Excel needs the mark to read UTF-8. Text is quoted since some locales split cells at semicolons.
export const CSV = {
  bom: true,
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: 'windows',
} as const;

/** They write a decimal point, but their spreadsheets split at semicolons all the same. */
const SWISS = /-(CH|LI)$/;

/** A write to the socket for each row would take longer than making the rows. */
const CELLS_IN_A_WRITE = 2000;

/** Where the comma is the decimal mark, a spreadsheet splits at semicolons and takes 7.10 for a date. */
function optionsFor(t: Translate, { delimiter }: Table): Options {
  const mark = (0.5).toLocaleString(t.locale).includes(',') ? ',' : '.';
  return {
    ...CSV,
    delimiter: delimiter ?? (mark === ',' || SWISS.test(t.locale) ? ';' : ','),
    cast: {
      number: (value) => String(value).replace('.', mark),
      object(object: object) {
        const cell = object as Decimal | Message;
        if ('source' in cell) return { value: t(cell), quoted: true };
        return cell.value.toFixed(cell.places).replace('.', mark);
      },
    },
  };
}

export async function* csvText(table: Table, t: Translate): AsyncGenerator<string> {
  const options = optionsFor(t, table);
  const held: CsvCell[][] = [];
  let cells = 0;
  let bom = true;
  for await (const row of table.rows) {
    held.push(row);
    if ((cells += row.length) < CELLS_IN_A_WRITE) continue;
    cells = 0;
    await giveWay();
    yield stringify(held.splice(0), { ...options, bom });
    bom = false;
  }
  yield stringify(held, { ...options, bom });
}
