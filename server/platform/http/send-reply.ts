import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { stringify, type Options } from 'csv-stringify/sync';
import type { Response } from 'express';
import type { CsvCell, Decimal } from '#shared/core/csv-cell.ts';
import type { Message, Translate } from '#shared/core/message.ts';
import { codeOf } from '../runtime/startup-error.ts';
import type { Call, CsvFile, Route, RouteSpec } from './route.ts';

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
const ROWS_IN_A_WRITE = 500;

type Caller = Pick<Call<RouteSpec>, 'response' | 't'>;

/** Where the comma is the decimal mark, a spreadsheet splits at semicolons and takes 7.10 for a date. */
function optionsFor(t: Translate, { delimiter }: CsvFile): Options {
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

async function* csvText(rows: CsvFile['rows'], options: Options): AsyncGenerator<string> {
  const held: CsvCell[][] = [];
  let bom = true;
  for await (const row of rows) {
    if (held.push(row) < ROWS_IN_A_WRITE) continue;
    yield stringify(held.splice(0), { ...options, bom });
    bom = false;
  }
  yield stringify(held, { ...options, bom });
}

async function sendCsv({ response, t }: Caller, file: CsvFile): Promise<void> {
  response.attachment(file.fileName);
  await pipeline(csvText(file.rows, optionsFor(t, file)), response).catch((error: unknown) => {
    const wasCancelled = codeOf(error) === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!wasCancelled) throw error;
  });
}

const compress = promisify(gzip);
const encoded = new WeakMap<object, { json: string; compressed: Promise<Buffer> }>();

function encode(result: object): { json: string; compressed: Promise<Buffer> } {
  const json = JSON.stringify(result);
  return { json, compressed: compress(json) };
}

async function sendCompressed(response: Response, result: object): Promise<void> {
  const forms = encoded.get(result) ?? encode(result);
  encoded.set(result, forms);
  const compressed = await forms.compressed;
  response.type('json').vary('Accept-Encoding');
  if (response.req.acceptsEncodings('gzip'))
    response.set('Content-Encoding', 'gzip').end(compressed);
  else response.end(forms.json);
}

/** Sends a handler's result in the form that its route declares. */
export async function sendReply(call: Caller, route: Route, result: unknown): Promise<void> {
  if (route.reply === 'csv') await sendCsv(call, result as CsvFile);
  else if (route.reply === 'redirect') call.response.redirect(route.status, result as string);
  else if (route.reply === 'headers') call.response.status(route.status).set(result).end();
  else if (route.isCompressed)
    await sendCompressed(call.response.status(route.status), result as object);
  else call.response.status(route.status).json(result);
}
