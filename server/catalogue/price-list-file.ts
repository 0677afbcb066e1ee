import { CsvError, parse, type Options } from 'csv-parse/sync';
import { HEADING_ROWS, MAX_ROWS, SAVE_AS_CSV } from '#shared/shop/price-list/limits.ts';
import { findHeadings, readTable, type Table } from '#shared/shop/price-list/table.ts';
import { unreadable } from '#shared/shop/price-list/words.ts';

export interface PriceListFile {
  name: string;
  bytes: Uint8Array;
}

const NOT_CSV = /\.(?:xls[xmb]?|numbers|ods|pdf|docx?)$/i;
const DELIMITERS = [',', ';', '\t', '|'];
/** Excel obeys this line, and does not count it as a row. */
const DELIMITER_LINE = /^"?sep=([,;\t|])"?[,;\t]*(?:\r\n|\n|\r)/i;
const HEAD_LENGTH = 64 * 1024;

const CSV: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw unreadable(`This file is not UTF-8 text, so its letters cannot be read. ${SAVE_AS_CSV}`);
  }
}

/** The one that reveals the most headings. Counting signs would be misled by decimal commas. */
function delimiterOf(text: string): string | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  const known = DELIMITERS.map((delimiter) => {
    const options = { ...CSV, delimiter, to: HEADING_ROWS, skip_records_with_error: true };
    return findHeadings(parse(head, options)).known;
  });
  return DELIMITERS[known.indexOf(Math.max(...known))];
}

function recordsIn(text: string): string[][] {
  const body = text.replace(DELIMITER_LINE, '');
  const delimiter = DELIMITER_LINE.exec(text)?.[1] ?? delimiterOf(body);
  try {
    return parse(body, { ...CSV, delimiter, to: MAX_ROWS + 1 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(`A quotation mark in row ${Number(error.records) + 1} is not closed.`);
  }
}

export function readPriceList({ name, bytes }: PriceListFile): Table {
  const [extension] = NOT_CSV.exec(name) ?? [];
  if (extension) throw unreadable(`A file that ends in ${extension} is not CSV. ${SAVE_AS_CSV}`);

  const text = decode(bytes);
  if (text.trim() === '') throw unreadable('This file is empty.');
  const records = recordsIn(text);
  if (records.length > MAX_ROWS) {
    throw unreadable(`A price list can have at most ${MAX_ROWS} rows, counting empty ones.`);
  }
  return readTable(records);
}
