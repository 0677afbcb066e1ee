import { CsvError, parse, type Options } from 'csv-parse';
import { LANGUAGES, translateTo } from '#server/platform/runtime/languages.ts';
import { withoutMarkup } from '#server/platform/runtime/markup.ts';
import { inOwnTurn, inSlices } from '#server/platform/runtime/time-slices.ts';
import { createGlossary, type Glossary } from '#shared/catalogue/price-list/glossary.ts';
import { findHeadings, type Layout, type Sheet } from '#shared/catalogue/price-list/layout.ts';
import { HEADING_ROWS, MAX_ROWS, USE_WORKBOOK } from '#shared/catalogue/price-list/limits.ts';
import { readTable, type Table } from '#shared/catalogue/price-list/table.ts';
import { unreadable } from '#shared/catalogue/price-list/words.ts';
import { msg } from '#shared/core/message.ts';
import type { Steps } from '#shared/core/steps.ts';
import { readUtf8 } from '#shared/core/utf8.ts';
import { readWorkbook } from './price-list-workbook.ts';

export interface PriceListFile {
  name: string;
  bytes: Uint8Array;
}

let loading: Promise<Glossary> | undefined;

/** It needs every language's file, which a server that imports no list need never read. */
export function loadGlossary(): Promise<Glossary> {
  loading ??= Promise.all(LANGUAGES.map((language) => inOwnTurn(() => translateTo(language)))).then(
    (languages) => inOwnTurn(() => createGlossary(languages)),
  );
  return loading;
}

const OTHER_KIND = /\.(?:xlsb?|numbers|ods|pdf|docx?)$/i;
const ZIP = '504b0304';
/** An .xls file, or any workbook with a password. */
const COMPOUND = 'd0cf11e0';
const DELIMITERS = [';', '\t', ',', '|'];
/** Excel obeys this line, and does not count it as a row. */
const DELIMITER_LINE = /^"?sep=([,;\t|])"?[,;\t]*(?:\r\n|\n|\r)/i;
const HEAD_LENGTH = 64 * 1024;
const CHUNK_BYTES = 256;

const CSV: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  // More columns than a spreadsheet has. The parser copies an uneven row in one go.
  ignore_last_delimiters: 20_000,
};

async function parseInSlices(text: string, options: Options): Promise<string[][]> {
  const records: string[][] = [];
  // With nothing passed on, the stream never holds writes back to parse them all at once.
  const parser = parse({ ...CSV, ...options, on_record: (record) => void records.push(record) });
  function* feed(bytes: Buffer): Steps<void> {
    for (let start = 0; start < bytes.length && parser.writable; start += CHUNK_BYTES) {
      parser.write(bytes.subarray(start, start + CHUNK_BYTES));
      yield;
    }
    if (parser.writable) parser.end();
  }
  await Promise.all([parser.toArray(), inSlices(feed(Buffer.from(text)))]);
  return records;
}

/** How many rows have the commonest number of cells, if that is more than one. */
function evenRows(records: string[][]): number {
  const widths = records.map(({ length }) => length).filter((width) => width > 1);
  return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
}

/**
 * The one that reveals the most headings, then the one that makes the most even rows. The comma
 * loses a draw, since it may be a decimal mark.
 */
async function delimiterOf(text: string): Promise<string | undefined> {
  const head = text.slice(0, HEAD_LENGTH);
  const glossary = await loadGlossary();
  const scores = [];
  for (const delimiter of DELIMITERS) {
    const options = { delimiter, to: HEADING_ROWS, skip_records_with_error: true };
    const records = await parseInSlices(head, options);
    const { known } = await inSlices(findHeadings(records, glossary));
    scores.push(known * (HEADING_ROWS + 1) + evenRows(records));
  }
  return DELIMITERS[scores.indexOf(Math.max(...scores))];
}

async function recordsIn(text: string): Promise<string[][]> {
  const body = text.replace(DELIMITER_LINE, '');
  const delimiter = DELIMITER_LINE.exec(text)?.[1] ?? (await delimiterOf(body));
  try {
    return await parseInSlices(body, { delimiter, to: MAX_ROWS + 1 });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(
      msg('A quotation mark in row {row} is not closed.', { row: Number(error.records) + 1 }),
    );
  }
}

async function readCsv(bytes: Uint8Array): Promise<Sheet> {
  const text = readUtf8(bytes);
  if (text === undefined) {
    throw unreadable(
      msg('This file is not UTF-8 text, so its letters cannot be read. {advice}', {
        advice: USE_WORKBOOK,
      }),
    );
  }
  return { records: text.trim() === '' ? [] : await recordsIn(text) };
}

/** A workbook is known by its first bytes, since a program may send it under any name. */
export async function readSheet(
  businessId: string,
  { name, bytes }: PriceListFile,
  sheetNumber?: number,
): Promise<Sheet> {
  const [extension] = OTHER_KIND.exec(name) ?? [];
  const start = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (extension) {
    const values = { extension };
    throw unreadable(
      /numbers/i.test(extension)
        ? msg('A Numbers file cannot be read. Export it to Excel (.xlsx), or as CSV.')
        : msg(
            'A file that ends in {extension} cannot be read. Save it as .xlsx, or as “CSV UTF-8”.',
            values,
          ),
    );
  }
  if (start === COMPOUND) {
    throw unreadable(
      msg(
        'This workbook has a password, or is in the older .xls format. Save it as .xlsx, with no password.',
      ),
    );
  }

  const sheet =
    start === ZIP ? await readWorkbook(businessId, bytes, sheetNumber) : await readCsv(bytes);
  // The list may be on another sheet, which the person must be able to choose.
  if (sheet.records.length === 0 && !sheet.workbook?.sheets[1])
    throw unreadable(msg('This file is empty.'));
  if (sheet.records.length > MAX_ROWS) {
    throw unreadable(
      msg('A price list can have at most {limit} rows, counting empty ones.', { limit: MAX_ROWS }),
    );
  }
  return sheet;
}

/** Throws the layout's `problem`, if it has one. */
export async function tableOf(sheet: Sheet, layout: Layout): Promise<Table> {
  if (layout.problem) throw unreadable(layout.problem);
  return inSlices(readTable(sheet, layout, { glossary: await loadGlossary(), withoutMarkup }));
}
